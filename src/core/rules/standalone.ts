import { hasRole, STANDALONE } from "../facts/roles";

export const isStandaloneCode = (path: string): boolean => hasRole(path, ...STANDALONE);
