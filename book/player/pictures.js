// The lessons carry no decoder for WebP, HEIC, AVIF or colour profiles. The browser has its own.

/** Such a picture as an upright sRGB PNG. Anything else is left as it is, and so is one that cannot be decoded. */
export async function inPlainForm(file) {
  const start = new TextDecoder("latin1").decode(await file.slice(0, 2 ** 20).arrayBuffer());
  const newFormat = /^(RIFF....WEBP|....ftyp(avi[fs]|hei[cx]|m[is]f1))/s.test(start);
  const profile = /^(\xff\xd8.*ICC_PROFILE\0|.PNG.*(iCCP|cICP))/s.test(start);
  const picture = (newFormat || profile) && (await createImageBitmap(file).catch(() => null));
  if (!picture) return file;
  const sheet = new OffscreenCanvas(picture.width, picture.height);
  sheet.getContext("2d").drawImage(picture, 0, 0);
  picture.close();
  return sheet.convertToBlob({ type: "image/png" });
}
