#pragma once

#include "notation/epd.hpp"
#include "read/draft.hpp"

namespace mansuba::read {

/// Takes a FEN and what follows it: EPD operations, or a phrase such as "h#2 duplex".
void read_position_line(std::string_view line, Draft& draft);

/// Keeps each operation as a note.
void read_notes(std::string_view operations, Draft& draft);

/// A tour's board, and its operations or the like.
Record read_tour(std::string_view placement, const std::vector<notation::Operation>& operations,
                 std::vector<Note> notes, const TourSettings& settings, Origin& origin);

void apply(const TourSettings& settings, tour::Puzzle& puzzle);

}  // namespace mansuba::read
