import GithubSlugger from "github-slugger";

/** The sections of one file. As on GitHub, a title that has come before gets a number. */
export class Sections {
  /** From each name to the index of its op. */
  readonly labels = new Map<string, number>();
  private slugger = new GithubSlugger();
  private foreseen: string[] = [];

  /** The names of the next sections, which must then be added with these titles. */
  foresee(titles: string[]): string[] {
    const names = titles.map((title) => this.slugger.slug(title));
    this.foreseen = names.toReversed();
    return names;
  }

  add(title: string, index: number): string {
    const name = this.foreseen.pop() ?? this.slugger.slug(title);
    this.labels.set(name, index);
    return name;
  }
}
