use super::{Client, Reply};

pub const FORM: &str = "application/x-www-form-urlencoded";

/// Someone who has opened a page, and so can send its forms.
pub struct Browser {
    pub client: Client,
    pub csrf: String,
}

impl Client {
    pub fn browser(&self) -> Browser {
        let client = self.in_a_browser();
        let session = client.header("Cookie");
        let page = client.fetch(if session.is_some() {
            "/account"
        } else {
            "/sign-in"
        });
        let cookies = page.cookies();
        let pairs = cookies.iter().filter_map(|cookie| cookie.split(';').next());
        let cookies: Vec<_> = pairs.chain(session).collect();
        Browser {
            client: client.with_header("Cookie", &cookies.join("; ")),
            csrf: page.field("csrf"),
        }
    }
}

impl Browser {
    /// `fields` is written as a query string.
    pub fn send(&self, path: &str, fields: &str) -> Reply {
        let body = format!("csrf={}&{fields}", self.csrf);
        self.client
            .request("POST", path, FORM, body.as_bytes())
            .unwrap()
    }

    /// The page that a form led to.
    #[track_caller]
    pub fn follow(&self, reply: &Reply) -> Reply {
        reply.expect(303);
        self.client.fetch(reply.header("location"))
    }
}

impl Reply {
    pub fn cookies(&self) -> Vec<String> {
        let all = self.headers.get_all("set-cookie").iter();
        all.map(|cookie| cookie.to_str().unwrap().to_owned())
            .collect()
    }

    /// The value of a page's last hidden field of that name.
    #[track_caller]
    pub fn field(&self, name: &str) -> String {
        let page = self.text();
        let (_, rest) = page
            .rsplit_once(&format!(r#"name="{name}" value=""#))
            .unwrap_or_else(|| panic!("no field {name} in {page}"));
        rest.split('"').next().unwrap().to_owned()
    }
}
