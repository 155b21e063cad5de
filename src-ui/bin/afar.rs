fn main() {
    jogak_ui::run_afar();
}
