use leptos::prelude::*;

use super::table::Table;
use crate::text::Text;

/// The area that a board may fill, and where it takes the keyboard's focus.
#[component]
pub fn Stage(table: Table, label: Text, children: Children) -> impl IntoView {
    view! {
        <div node_ref=table.stage class="stage" role="application" tabindex="0" aria-label=label.live()>
            {children()}
        </div>
    }
}
