// Small values that outlive a reload.

/** The part of a browser's storage under one prefix. Where storage is full or forbidden, it keeps nothing. */
export class Stored<T> {
  constructor(
    private readonly storage: () => Storage,
    private readonly prefix: string,
  ) {}

  get(name: string): T | undefined {
    return attempt(() => JSON.parse(this.storage().getItem(this.prefix + name) ?? ""));
  }

  /** Gives whether it is kept. */
  set(name: string, value: T): boolean {
    this.remove(name);
    return attempt(() => this.storage().setItem(this.prefix + name, JSON.stringify(value)) ?? true) ?? false;
  }

  remove(name: string): void {
    attempt(() => this.storage().removeItem(this.prefix + name));
  }

  names(): string[] {
    const all = attempt(() => Array.from({ length: this.storage().length }, (_, at) => this.storage().key(at) ?? ""));
    return (all ?? []).filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
  }
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
