import { compareStrings } from "../../base/collections";
import { crypto } from "../../base/libraries";
import type { Finding } from "../../core/engine/finding";

interface Entry {
  lot: string;
  arrival: number;
  finding: Finding;
}

/**
 * A fair sample of a stream of findings. Each draws a lot, which is a hash of its commit and its id, and the lowest lots stay.
 * So a finding that one run shows is also shown by a run that keeps more, or that reads fewer of the other commits.
 */
export class Sample {
  private entries: Entry[] = [];
  private arrivals = 0;

  constructor(private readonly size: number) {}

  offer(finding: Finding): void {
    const lot = crypto().createHash("sha256").update(`${finding.commit}\0${finding.id}`).digest("hex");
    // A finding's text is a slice of its file, and would keep all of the file alive.
    this.entries.push({ lot, arrival: this.arrivals++, finding: structuredClone(finding) });
    if (this.entries.length >= 2 * this.size) this.trim();
  }

  /** In the order in which they were offered. */
  findings(): Finding[] {
    this.trim();
    return this.entries.toSorted((a, b) => a.arrival - b.arrival).map(({ finding }) => finding);
  }

  private trim(): void {
    this.entries = this.entries.sort((a, b) => compareStrings(a.lot, b.lot)).slice(0, this.size);
  }
}
