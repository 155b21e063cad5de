use anyhow::Result;

use crate::rig::{Style, Window, write_photo};

#[tokio::test]
async fn a_picked_jpeg_is_played_to_the_result() -> Result<()> {
    let home = tempfile::tempdir()?;
    let (photo, letter) = (home.path().join("trip.jpg"), home.path().join("letter.jpg"));
    write_photo(&photo)?;
    std::fs::write(&letter, "Dear all, this is no photo.")?;
    let app = Window::launch(home.path()).await?;
    app.sees("Photo puzzles").await?;
    app.shot("window-home").await?;

    app.press("Make a puzzle from a photo").await?;
    app.pick(&photo).await?;
    app.has(".preview").await?;
    app.press("3×3").await?;
    app.fill("Where was it taken?", "Jongno-gu").await?;
    app.press("More for this photo").await?;
    app.fill("Also accept", "종로구\n").await?;

    app.press("Change photo").await?;
    app.pick(&letter).await?;
    app.sees("letter.jpg: This is not a photo").await?;
    app.until("document.querySelector('input[type=text]').value === 'Jongno-gu'").await?;
    app.shot("window-create").await?;

    app.press("Make the puzzle").await?;
    app.sees("Pass it on").await?;
    app.until("!/Jongno|종로/.test(document.body.innerHTML)").await?;
    app.start_as_owner().await?;
    app.press("Hint (3)").await?;
    app.sees("out of place").await?;
    app.shot("window-play").await?;
    let moves = app.solve(0, &[Style::Drag, Style::Taps]).await?;

    app.fill("Where was this taken?", "Busan\n").await?;
    app.sees("Not there").await?;
    app.fill("Where was this taken?", "jongno\n").await?;
    app.sees("Close!").await?;
    app.fill("Where was this taken?", "종로구\n").await?;
    app.sees("Cleared!").await?;
    app.sees("Jongno-gu").await?;
    let figures: Vec<String> =
        app.read("[...document.querySelectorAll('.figures dd')].map(d => d.textContent)").await?;
    assert_eq!(figures[1..], [moves.to_string(), "1".into(), "Hint level 1".into()]);
    app.shot("window-result").await
}

#[tokio::test]
async fn the_policy_lets_pictures_in_and_keeps_inline_scripts_out_and_a_reload_keeps_the_game() -> Result<()> {
    let home = tempfile::tempdir()?;
    let app = Window::launch(home.path()).await?;
    app.press("Golden bridge").await?;
    let (_, from, to) = app.next_move().await?;
    app.mouse(&[from, to]).await?;
    app.counts_moves(1).await?;
    for level in 0..3 {
        app.press(&format!("Hint ({})", 3 - level)).await?;
    }
    app.until("document.querySelector('.reference > img')?.naturalWidth > 0").await?;
    let inject = "document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = 1' }))";
    assert_eq!(app.read::<Option<u8>>(&format!("({inject}, window.ran)")).await?, None);

    let before = app.board().await?;
    app.reload().await?;
    assert_eq!(app.board().await?, before);
    app.press("Undo").await?;
    app.sees("Hint (0)").await
}

#[tokio::test]
async fn a_copied_picture_and_a_copied_file_are_pasted() -> Result<()> {
    let home = tempfile::tempdir()?;
    let (photo, list) = (home.path().join("trip.png"), home.path().join("list"));
    write_photo(&photo)?;
    std::fs::write(&list, format!("file://{}\r\n", photo.display()))?;
    let app = Window::launch(home.path()).await?;
    app.sees("Photo puzzles").await?;
    app.paste("image/png", &photo).await?;
    app.has(".preview").await?;
    app.paste("text/uri-list", &list).await?;
    app.has("[aria-label='Round 2, no place']").await
}
