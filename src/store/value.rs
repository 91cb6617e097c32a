//! The values that a query is given.

use jiff::Timestamp;
use serde::Serialize;

use super::{ChannelId, Id, MessageId, RequestId, Scope, ServerId, SubjectKind, UserId};

/// Postgres wants even a null to have a type.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Integer(Option<i64>),
    Text(Option<String>),
    Bytes(Vec<u8>),
}

/// One row for `Query::rows`.
macro_rules! values {
    ($($value:expr),* $(,)?) => {
        vec![$($crate::store::Value::from($value)),*]
    };
}
pub(super) use values;

pub(super) fn json(value: &impl Serialize) -> Value {
    Value::Text(Some(serde_json::to_string(value).expect("states are plain data")))
}

/// Makes each type, and an `Option` of it, into a value.
macro_rules! conversions {
    ($($variant:ident($($from:ty),*) => |$value:ident| $stored:expr;)*) => {$($(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                Some(value).into()
            }
        }

        impl From<Option<$from>> for Value {
            fn from(value: Option<$from>) -> Self {
                Self::$variant(value.map(|$value| $stored))
            }
        }
    )*)*};
}

conversions! {
    Integer(i64) => |number| number;
    Integer(u32, bool) => |small| small.into();
    Integer(u64, usize) => |number| number as i64;
    Integer(Id, ServerId, ChannelId, MessageId, UserId, RequestId) => |key| key.0 as i64;
    Integer(Timestamp) => |time| time.as_millisecond();
    Integer(Scope) => |scope| scope.stored();
    // Postgres refuses a NUL in text.
    Text(&str, &String) => |text| text.replace('\0', "");
    Text(SubjectKind) => |kind| <&str>::from(kind).to_owned();
}

impl From<Vec<u8>> for Value {
    fn from(bytes: Vec<u8>) -> Self {
        Self::Bytes(bytes)
    }
}
