interface Window {
  probe: { longest: number; shift: number; drawn(selector: string): Promise<number> };
  firstSheet: Promise<number>;
  firstPaper: Promise<number>;
  firstBoard: Promise<number>;
}
