import { useEffect, useState } from 'react';

type Loaded<Value> = { value?: Value; error?: Error };

/** The result of `load`, which runs again whenever it is a new function. Both fields are missing while it runs. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [result, setResult] = useState<Loaded<Value> & { from?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    // A microtask later, so that an effect that React takes straight back has started nothing.
    queueMicrotask(() => {
      if (!wanted) return;
      load().then(
        (value) => wanted && setResult({ value, from: load }),
        (error) =>
          wanted && setResult({ error: error instanceof Error ? error : new Error(String(error)), from: load }),
      );
    });
    return () => {
      wanted = false;
    };
  }, [load]);
  return result.from === load ? result : {};
}
