#include "mate/forced_play_code.hpp"

template class mansuba::mate::ForcedPlay<mansuba::mate::Game>;
