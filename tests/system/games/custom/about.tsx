export default function About() {
  return <h1 class="layer page">About us</h1>;
}
