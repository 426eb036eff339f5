interface Window {
  probe: { longest: number; drawn(selector: string): Promise<number> };
  firstSheet: Promise<number>;
  firstBoard: Promise<number>;
}
