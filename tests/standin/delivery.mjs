// Puts a reply on the wire, whole or broken.

function writeForEver(response) {
  const filler = Buffer.alloc(1 << 16, 'a');
  response.on('drain', () => response.write(filler));
  response.write('{"data":{"filler":"');
  while (response.write(filler));
}

/** `body` is sent as JSON unless it is a string. */
export function deliver(response, { status = 200, headers, body, delivery }) {
  if (delivery === 'stalled') return;
  if (delivery === 'dropped') {
    response.destroy();
    return;
  }
  const whole = Buffer.from(typeof body === 'string' ? body : JSON.stringify(body));
  const half = whole.subarray(0, whole.length >> 1);
  const sent = delivery === 'cut_off' ? half : whole;
  const length = delivery === 'endless' ? {} : { 'content-length': sent.length };
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', ...length, ...headers });
  if (delivery === 'endless') writeForEver(response);
  else if (delivery === 'cut_connection') response.write(half, () => response.destroy());
  else response.end(sent);
}
