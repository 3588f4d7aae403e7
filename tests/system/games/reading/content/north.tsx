export default (props) => (
  <button class="button" onClick={() => props.done("north")}>
    North
  </button>
);
