use anyhow::Result;
use serde_json::json;

use crate::rig::Browser;

#[tokio::test]
async fn screens_that_were_left_keep_nothing_in_the_heap() -> Result<()> {
    let browser = Browser::open().await?;
    let heap_after = async |games: usize| {
        for _ in 0..games {
            browser.press("Golden bridge").await?;
            browser.has(".board").await?;
            browser.press("Home").await?;
            browser.lacks(".board").await?;
            // A listener's closure is freed only when its function is collected.
            browser.devtools("HeapProfiler.collectGarbage", json!({})).await?;
        }
        browser.heap_bytes().await
    };
    let (warm, later) = (heap_after(5).await?, heap_after(30).await?);
    assert!(later - warm <= 128 * 1024, "the heap grew from {warm} to {later} bytes");
    Ok(())
}
