export const Loud = (props) => <mark>{props.children}</mark>;

export const Points = (props) => (
  <button class="button" onClick={() => props.done(props.left)}>
    Go {props.left}
  </button>
);

export function Broken() {
  throw new Error("the wire snapped");
}
