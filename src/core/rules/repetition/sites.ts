import type { FingerprintSet } from "../../change/change";
import type { Fingerprints } from "../../facts/fingerprints/stream";

const enum Field {
  /** The next site of the same bucket, or 0. */
  Next,
  Hash,
  File,
  Position,
  Count,
}

/** Where each fingerprint stands in a set of files. A whole tree has millions, so this is a hash table in typed arrays. */
export class Sites<File extends Fingerprints> implements FingerprintSet {
  readonly size: number;
  private readonly heads: Int32Array;
  private readonly sites: Int32Array;

  constructor(private readonly files: readonly File[]) {
    this.size = files.reduce((sum, { hashes }) => sum + hashes.length, 0);
    const heads = (this.heads = new Int32Array(2 ** Math.ceil(Math.log2(this.size + 1))));
    const sites = (this.sites = new Int32Array(Field.Count * (this.size + 1)));
    for (let file = files.length - 1, site = Field.Count * this.size; file >= 0; file--) {
      const { hashes, positions } = files[file]!;
      for (let fingerprint = hashes.length - 1; fingerprint >= 0; fingerprint--, site -= Field.Count) {
        const bucket = hashes[fingerprint]! & (heads.length - 1);
        sites[site + Field.Next] = heads[bucket]!;
        sites[site + Field.Hash] = hashes[fingerprint]!;
        sites[site + Field.File] = file;
        sites[site + Field.Position] = positions[fingerprint]!;
        heads[bucket] = site;
      }
    }
  }

  /** A fingerprint's first site in reading order, or the one after `previous`. It is 0 when there is none. */
  next(hash: number, previous = 0): number {
    let site = previous === 0 ? this.heads[hash & (this.heads.length - 1)]! : this.sites[previous + Field.Next]!;
    while (site !== 0 && this.sites[site + Field.Hash] !== hash) site = this.sites[site + Field.Next]!;
    return site;
  }

  fileAt(site: number): File {
    return this.files[this.sites[site + Field.File]!]!;
  }

  positionAt(site: number): number {
    return this.sites[site + Field.Position]!;
  }

  has(hash: number): boolean {
    return this.next(hash) !== 0;
  }

  forEach(visit: (hash: number) => void): void {
    for (let site = Field.Count; site < this.sites.length; site += Field.Count) {
      const hash = this.sites[site + Field.Hash]!;
      if (this.next(hash) === site) visit(hash);
    }
  }
}
