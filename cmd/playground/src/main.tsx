import { render } from "preact";

render(<h1>gringo-lite playground</h1>, document.body);
