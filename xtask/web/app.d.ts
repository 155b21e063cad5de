// Stands for the module that wasm-bindgen writes into the bundle.
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
