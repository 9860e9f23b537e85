/** Unfinished work that the browser keeps, so that a reload or a closed dialog loses nothing. */

/** @template T */
export class Kept {
  /** @param {Storage} storage @param {string} key ends in the format's version @param {T} initial */
  constructor(storage, key, initial) {
    this.storage = storage;
    this.key = key;
    this.initial = initial;
  }

  /** Read afresh each time, since another tab may have changed it. @returns {T} */
  get value() {
    return JSON.parse(this.storage.getItem(this.key) ?? "null") ?? this.initial;
  }

  set value(value) {
    this.storage.setItem(this.key, JSON.stringify(value));
  }
}
