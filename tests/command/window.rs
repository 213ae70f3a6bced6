//! A pseudo-terminal, with an emulator that shows what a person would see on it.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use rexpect::process::PtyProcess;

use crate::PATIENCE;

pub struct Window {
    pub emulator: vt100::Parser,
    keys: File,
    output: Receiver<Vec<u8>>,
    /// The command's process and its terminal, as the shell names them.
    names: tempfile::NamedTempFile,
    _shell: PtyProcess,
}

impl Window {
    /// Runs `sudoku` in a folder that is also its home, in 80 x 24, after a line of shell. When it
    /// ends, the window shows its status, and whether the terminal's mode is as it was.
    pub fn open(folder: &Path, prelude: &str, arguments: &[&str]) -> Window {
        let names = tempfile::NamedTempFile::new().unwrap();
        let script = r#"
            stty rows 24 cols 80; ulimit -c 0; before=$(stty -g)
            sh -c 'echo $$ $(tty) > "$NAMES"; eval "$PRELUDE"; exec "$@"' sh "$@"
            status=$?
            [ "$before" = "$(stty -g)" ] && mode=restored
            echo "status $status, mode ${mode:-changed}"; read line"#;
        let mut command = Command::new("sh");
        command.args(["-c", script, "sh", env!("CARGO_BIN_EXE_sudoku")]).args(arguments);
        command.current_dir(folder).env("HOME", folder).env_remove("XDG_DATA_HOME");
        command.env("NO_COLOR", "1").env("NAMES", names.path()).env("PRELUDE", prelude);
        let mut shell = PtyProcess::new(command).unwrap();
        shell.set_kill_timeout(Some(0));
        let mut terminal = shell.get_file_handle().unwrap();
        let keys = terminal.try_clone().unwrap();
        let (post, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = terminal.read(&mut buffer) {
                let _ = post.send(buffer[..length].to_vec());
            }
        });
        Window { emulator: vt100::Parser::new(24, 80, 0), keys, output, names, _shell: shell }
    }

    pub fn press(&mut self, keys: &str) -> &mut Window {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Window {
        let begun = Instant::now();
        while !holds(self.emulator.screen()) {
            let shown = self.emulator.screen().contents();
            assert!(begun.elapsed() < PATIENCE, "waited in vain for {what}:\n{shown}");
            if let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(20)) {
                self.emulator.process(&bytes);
            }
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Window {
        self.until(text, |screen| screen.contents().contains(text))
    }

    /// Waits for the command to end, with this status and with the terminal put back.
    #[track_caller]
    pub fn ends_with(&mut self, status: i32) -> &mut Window {
        self.until("the end", |screen| {
            ["mode restored", "mode changed"].iter().any(|end| screen.contents().contains(end))
        });
        let screen = self.emulator.screen();
        let shown = screen.contents();
        assert!(shown.contains(&format!("status {status}, mode restored")), "{shown}");
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Window {
        self.run(&format!("kill -{name} $1"))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Window {
        self.emulator.screen_mut().set_size(rows, columns);
        self.run(&format!("stty rows {rows} cols {columns} < $2"))
    }

    /// Runs a line of shell, in which `$1` is the command's process and `$2` its terminal.
    pub fn run(&mut self, line: &str) -> &mut Window {
        let names = fs::read_to_string(self.names.path()).unwrap();
        let mut command = Command::new("sh");
        command.args(["-c", line, "sh"]).args(names.split_whitespace());
        assert!(command.status().unwrap().success(), "{line}");
        self
    }
}
