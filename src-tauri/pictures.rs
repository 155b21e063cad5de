//! `picture://localhost/KEY`, which Windows and Android spell `http://picture.localhost/KEY`.

use std::borrow::Cow;

use jogak_puzzle::PictureId;
use tauri::{
    Manager, UriSchemeContext, UriSchemeResponder, Wry,
    async_runtime::spawn_blocking,
    http::{
        HeaderValue, Request, Response, StatusCode,
        header::{ACCESS_CONTROL_ALLOW_ORIGIN, CONTENT_TYPE},
    },
};

use crate::shared_app::SharedApp;

pub fn serve(context: UriSchemeContext<'_, Wry>, request: Request<Vec<u8>>, responder: UriSchemeResponder) {
    let app = context.app_handle().clone();
    let picture = PictureId(request.uri().path().trim_start_matches('/').into());
    spawn_blocking(move || {
        let mut response = Response::new(Cow::default());
        match app.try_state::<SharedApp>().and_then(|shared| shared.picture(&picture)) {
            Some(jpeg) => {
                response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("image/jpeg"));
                // So that the page may draw it into a keepsake. No other page can ask.
                response.headers_mut().insert(ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
                *response.body_mut() = jpeg;
            }
            None => *response.status_mut() = StatusCode::NOT_FOUND,
        }
        responder.respond(response);
    });
}
