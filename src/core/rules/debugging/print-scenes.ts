import type { Document } from "../../facts/document";
import { statementOf } from "../../facts/expressions";
import { routinesAround } from "../../facts/functions";
import { printSitesOf, readPrint, type Print, type PrintSite } from "../../facts/prints";
import type { PrintFile } from "./print-file";
import type { Scene } from "./print-signs";

const MAX_RUN = 8;

/** Reads a file's prints on demand. A print that no tree has gets no scene. */
export function printReader(document: Document, file: PrintFile): (site: PrintSite) => { print?: Print; scene?: Scene } {
  const sites = printSitesOf(document);
  const siteAt = new Map(sites.map((site) => [site.start, site]));
  const known = new Map<PrintSite, { print?: Print; scene?: Scene }>();
  let scenes: Scene[] | undefined;

  const all = (): Scene[] => (scenes ??= sites.flatMap((site) => read(site).scene ?? []));
  function* following({ call }: Print, direction: -1 | 1): Generator<Scene> {
    let statement = statementOf(document, call!.node);
    for (let count = 0; count < MAX_RUN; count++) {
      statement = statement?.neighbour(direction);
      const site = statement && siteAt.get(statement.start);
      const scene = site && read(site).scene;
      if (!scene) return;
      yield scene;
    }
  }
  function read(site: PrintSite): { print?: Print; scene?: Scene } {
    if (!known.has(site)) {
      const print = readPrint(document, site);
      const run = (): Scene[] => [...following(print!, -1), ...following(print!, 1)];
      known.set(site, {
        print,
        scene: print?.call && { document, file, print, routines: routinesAround(document, print.call.node), run, all },
      });
    }
    return known.get(site)!;
  }
  return read;
}
