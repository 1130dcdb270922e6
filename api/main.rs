use std::process::ExitCode;

/// Rows and pages are made on one thread and freed on another, at which the system's is slow.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match siembra::cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("siembra: {error:#}");
            ExitCode::FAILURE
        }
    }
}
