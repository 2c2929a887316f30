// One port, with data, faults and a log of its own. Sites share only the schema.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { Api } from './api.mjs';
import { control } from './control.mjs';
import { deliver } from './delivery.mjs';
import { World } from './world.mjs';

const CONTROL_PATH = '/_control/';

export class Site {
  #api;
  #server;
  #inFlight = 0;

  static async open({ archives, token = 'standin-token', cert, key }) {
    const world = new World();
    for (const path of archives) {
      await world.load(path).catch((error) => Promise.reject(new Error(`${path}: ${error.message}`)));
    }
    const site = new Site();
    site.#api = new Api(world, token);
    site.#server = cert ? https.createServer({ cert: readFileSync(cert), key: readFileSync(key) }) : http.createServer();
    site.#server.keepAliveTimeout = 0;
    site.#server.on('request', (request, response) => site.#handle(request, response));
    await once(site.#server.listen(0, '127.0.0.1'), 'listening');
    site.url = `${cert ? 'https' : 'http'}://127.0.0.1:${site.#server.address().port}`;
    return site;
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  // A proxy-style request is answered here whatever host it names: nothing is ever forwarded.
  #handle(request, response) {
    const chunks = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => {
      const text = Buffer.concat(chunks).toString();
      const url = new URL(request.url, `http://${request.headers.host}`);
      if (url.pathname.startsWith(CONTROL_PATH)) {
        deliver(response, control(this.#api, request.method, url.pathname.slice(CONTROL_PATH.length), text));
      } else {
        this.#answer(request, response, url, text);
      }
    });
  }

  // The time that it takes to work out the reply counts towards the latency.
  #answer(request, response, url, text) {
    const due = performance.now() + this.#api.settings.latency * 1000;
    this.#inFlight += 1;
    const reply = this.#api.answer(request, url, text, this.#inFlight);
    const send = () => {
      this.#inFlight -= 1;
      deliver(response, reply);
    };
    if (due > performance.now()) setTimeout(send, due - performance.now());
    else send();
  }
}
