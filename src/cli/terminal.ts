export interface Stream {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

export interface Terminal {
  readonly out: Stream;
  readonly err: Stream;
}

/** A mistake in what was typed, reported in one line. */
export class UsageError extends Error {}
