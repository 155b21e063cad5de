//! Requests to a relay, each on a connection of its own.

use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
};

use jogak_relay_protocol::{Token, wire::list_entries};
use ureq::{
    Agent,
    http::{Request, Response},
};

use crate::rig::PATIENCE;

#[derive(Clone, Copy)]
pub struct Http(pub SocketAddr);

pub struct Answer(pub Response<Vec<u8>>);

pub fn share_path(owner: Token) -> String {
    format!("/shares/{}", owner.id())
}

pub fn results_path(owner: Token) -> String {
    format!("/shares/{}/results", owner.id())
}

impl Http {
    pub fn request(self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Answer {
        let config = Agent::config_builder().http_status_as_error(false).proxy(None).timeout_global(Some(PATIENCE));
        let request = Request::builder().method(method).uri(format!("http://{}{path}", self.0));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let (head, mut body) = config.build().new_agent().run(request.body(body).unwrap()).unwrap().into_parts();
        Answer(Response::from_parts(head, body.with_config().read_to_vec().unwrap()))
    }

    pub fn with_token(self, token: Token, method: &str, path: &str, body: &[u8]) -> Answer {
        self.request(method, path, &[("authorization", &format!("Bearer {token}"))], body)
    }

    pub fn get(self, path: &str) -> Answer {
        self.request("GET", path, &[], &[])
    }

    pub fn put(self, owner: Token, share: &[u8]) -> Answer {
        self.with_token(owner, "PUT", &share_path(owner), share)
    }

    pub fn share(self, owner: Token) -> Answer {
        self.get(&share_path(owner))
    }

    pub fn delete(self, owner: Token) -> Answer {
        self.with_token(owner, "DELETE", &share_path(owner), &[])
    }

    pub fn add_result(self, owner: Token, result: &[u8]) -> Answer {
        self.request("POST", &results_path(owner), &[], result)
    }

    pub fn results(self, owner: Token) -> Answer {
        self.with_token(owner, "GET", &results_path(owner), &[])
    }

    pub fn results_from(self, owner: Token, from: impl std::fmt::Display) -> Answer {
        self.with_token(owner, "GET", &format!("{}?from={from}", results_path(owner)), &[])
    }

    pub fn metric(self, name: &str) -> u64 {
        let (report, name) = (self.get("/metrics").text(), format!("jogak_relay_{name} "));
        report.lines().find_map(|line| line.strip_prefix(&name)).map_or(0, |value| value.parse().unwrap())
    }

    pub fn connect(self) -> TcpStream {
        let stream = TcpStream::connect(self.0).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// Sends the headers, of which `framing` is the last, and leaves the body to the caller.
    pub fn begin_put(self, owner: Token, framing: &str) -> TcpStream {
        let (mut stream, path) = (self.connect(), share_path(owner));
        let headers = format!("host: relay\r\nconnection: close\r\nauthorization: Bearer {owner}\r\n{framing}");
        stream.write_all(format!("PUT {path} HTTP/1.1\r\n{headers}\r\n\r\n").as_bytes()).unwrap();
        stream
    }
}

pub fn read_to_end(mut stream: TcpStream) -> String {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    text
}

impl Answer {
    pub fn status(&self) -> u16 {
        self.0.status().as_u16()
    }

    pub fn header(&self, name: &str) -> &str {
        self.0.headers()[name].to_str().unwrap()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(self.0.body()).into()
    }

    #[track_caller]
    pub fn bytes(self) -> Vec<u8> {
        assert_eq!(self.status(), 200, "{}", self.text());
        self.0.into_body()
    }

    #[track_caller]
    pub fn entries(self) -> Vec<Vec<u8>> {
        list_entries(&self.bytes()).map(Vec::from).collect()
    }

    #[track_caller]
    pub fn assert(&self, status: u16, words: &str) {
        assert!(self.status() == status && self.text().contains(words), "{}: {}", self.status(), self.text());
    }
}
