/** It brings a parser of YAML, and so is loaded only for a text that needs one. */

import { serve } from "./serve";
import { parseYaml } from "./yaml";

serve(parseYaml);
