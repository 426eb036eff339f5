interface Window {
  waraqaHost: { run(module: Order["module"], job: Uint8Array): Promise<Uint8Array> };
  probe: { longest: number; drawn(selector: string): Promise<number> };
  firstSheet: Promise<number>;
}
