/** With the whole core, and a parser of YAML for Olive's files. */

import createCore from "../../generated/whole.js";
import { serve } from "./serve";
import { parseYaml } from "./yaml";

serve(createCore, parseYaml);
