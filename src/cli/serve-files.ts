import type { RequestListener } from 'node:http';
import sirv from 'sirv';

/** No part of the path may begin with a dot, which rules out both hidden files and the way up. */
function isPlain(url: string): boolean {
  try {
    return !/[/\\]\./.test(decodeURIComponent(url.replace(/\?.*/, '')));
  } catch {
    return false;
  }
}

/** Answers with the files in `folder`, and with nothing else. */
export function filesOf(folder: string): RequestListener {
  // `dev` reads the folder afresh for each request, so the package can be upgraded while it runs.
  const files = sirv(folder, { dev: true, etag: true, extensions: ['html'] });
  return (request, response) => {
    const refuse = (status: number, text: string): void => {
      response.writeHead(status, { 'Content-Type': 'text/plain', Allow: 'GET, HEAD' }).end(`${text}\n`);
    };
    const notFound = (): void => refuse(404, 'Not found');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // The site needs no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    if (request.method !== 'GET' && request.method !== 'HEAD') refuse(405, 'Method not allowed');
    else if (isPlain(request.url ?? '')) files(request, response, notFound);
    else notFound();
  };
}
