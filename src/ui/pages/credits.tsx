import type { JSX } from "solid-js";
import type { PageProps } from "../../system/config.ts";
import { useCatalogue } from "../fetched.ts";
import { CreditList } from "./credit-list.tsx";
import { Page } from "./page.tsx";

export default function Credits(props: PageProps): JSX.Element {
  const catalogue = useCatalogue("credits");
  return (
    <Page system={props.system} name="credits">
      <CreditList lines={catalogue()?.credits} />
    </Page>
  );
}
