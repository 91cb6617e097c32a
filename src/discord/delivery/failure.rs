//! Why a call to Discord's REST API failed.

use std::time::Duration;

use reqwest::StatusCode;
use serde_json::Value;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("rate limited for {0:?}")]
    Limited(Duration),
    #[error("status {status}, code {code}: {message}")]
    Refused { status: StatusCode, code: u64, message: String },
    #[error("the channel was forbidden a moment ago")]
    Forbidden,
    #[error("{}", root_cause(.0))]
    Network(reqwest::Error),
    #[error("an answer of an unexpected shape")]
    Shape,
}

impl Failure {
    /// An error as Discord sent it. One of a form's names the fields at fault.
    pub fn refused(status: StatusCode, answer: &Value) -> Self {
        let mut parts = vec![answer["message"].as_str().unwrap_or_default().to_owned()];
        list_faults(&answer["errors"], "", &mut parts);
        parts.truncate(4);
        Self::Refused { status, code: answer["code"].as_u64().unwrap_or(0), message: parts.join("; ") }
    }

    pub fn is_expired_token(&self) -> bool {
        matches!(self, Self::Refused { code: 10015 | 50027, .. })
    }

    pub fn is_answered(&self) -> bool {
        matches!(self, Self::Refused { code: 40060, .. })
    }

    pub fn is_deleted_message(&self) -> bool {
        matches!(self, Self::Refused { code: 10008, .. })
    }

    /// Whether Discord itself said to try again.
    pub fn asks_for_retry(&self) -> bool {
        matches!(self, Self::Limited(_))
            || matches!(self, Self::Refused { status, .. } if status.is_server_error())
    }

    /// Whether the same request may succeed later. Code 30046 caps the edits of an old message.
    pub fn is_temporary(&self) -> bool {
        match self {
            Self::Refused { status, code, .. } => !status.is_client_error() || *code == 30046,
            Self::Limited(_) | Self::Network(_) => true,
            Self::Forbidden | Self::Shape => false,
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        // Its URL may hold an interaction's token.
        Self::Network(error.without_url())
    }
}

fn root_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}

/// Discord nests a form's faults as the form is nested, with each field's under `_errors`.
fn list_faults(errors: &Value, path: &str, faults: &mut Vec<String>) {
    for (name, inner) in errors.as_object().into_iter().flatten() {
        if name == "_errors" {
            faults.push(format!(
                "{}: {}",
                path.trim_start_matches('.'),
                inner[0]["message"].as_str().unwrap_or("?")
            ));
        } else {
            list_faults(inner, &format!("{path}.{name}"), faults);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invalid_form_names_its_field() {
        let fault =
            serde_json::json!({ "_errors": [{ "code": "BASE_TYPE_BAD_LENGTH", "message": "Too long." }] });
        let answer = serde_json::json!({
            "code": 50035, "message": "Invalid Form Body", "errors": { "3": { "options": { "0": { "name": fault } } } },
        });
        assert_eq!(
            Failure::refused(StatusCode::BAD_REQUEST, &answer).to_string(),
            "status 400 Bad Request, code 50035: Invalid Form Body; 3.options.0.name: Too long."
        );
    }
}
