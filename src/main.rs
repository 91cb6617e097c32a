mod allocator;

fn main() -> std::process::ExitCode {
    tilesleuth::internal::cli::main()
}
