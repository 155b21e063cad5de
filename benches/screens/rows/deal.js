async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const began = performance.now();
  document.querySelector(".hero .primary").click();
  while (!(document.querySelector(".board")?.offsetWidth > 100)) await frame();
  const photo = new Image();
  photo.src = getComputedStyle(document.querySelector(".face")).backgroundImage.slice(5, -2);
  await photo.decode();
  await frame();
  return performance.now() - began;
};
