//! The packed formats in which data sets come. None is read, but each has a pipe that unpacks it.

use crate::args::shell_word;

#[derive(Clone, Copy)]
pub enum Packing {
    Gzip,
    Zstd,
    Parquet,
}

impl Packing {
    pub fn of(head: &[u8]) -> Option<Packing> {
        match head {
            [0x1f, 0x8b, ..] => Some(Packing::Gzip),
            // The second is a skippable frame, with which `pzstd` starts.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
                Some(Packing::Zstd)
            }
            // A title could start with the same letters, but would go on as text.
            [b'P', b'A', b'R', b'1', next, ..]
                if next.is_ascii_control() && !next.is_ascii_whitespace() =>
            {
                Some(Packing::Parquet)
            }
            _ => None,
        }
    }

    /// `command` is the one that would read the pipe.
    pub fn refusal(self, name: &str, command: &str) -> String {
        let file = shell_word(name);
        let (what, unpack) = match self {
            Packing::Gzip => ("compressed with gzip", format!("gzip -dc {file}")),
            Packing::Zstd => ("compressed with zstd", format!("zstd -dc {file}")),
            Packing::Parquet => {
                // An odd name would need the quoting of SQL within that of the shell.
                let file = if file == name { name } else { "FILE" };
                ("a Parquet file", format!("duckdb -csv -c \"from read_parquet('{file}')\""))
            }
        };
        format!("this is {what}; pipe it in as text:\n{unpack} | {command}")
    }
}
