#include "mansuba/mate.hpp"
#include "mansuba/problem.hpp"
#include "mansuba/tour_notation.hpp"
#include "mansuba/walk.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

std::optional<ErrorCode> code_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.code();
  }
  return std::nullopt;
}

void expect_codes(const std::function<void(const char*)>& read,
                  const std::vector<std::pair<const char*, ErrorCode>>& cases) {
  for (const auto& each : cases)
    EXPECT_EQ(code_of([&] { read(each.first); }), each.second) << each.first;
}

TEST(ErrorCode, TellsWhatIsWrongWithAPositionOrAMove) {
  expect_codes([](const char* fen) { parse_fen(fen); },
               {{"k7/8/8/8/8/8/8/K6? w", ErrorCode::malformed},
                {"8/8/8/8/8/8/8/K7 w", ErrorCode::illegal_position},
                {"k6P/8/8/8/8/8/8/K7 w", ErrorCode::illegal_position},
                {"k6R/8/8/8/8/8/8/K7 w", ErrorCode::illegal_position}});
  const Position rooks = parse_fen("4k3/8/8/8/8/8/4K3/R6R w");
  expect_codes([&](const char* move) { parse_move(rooks, move); },
               {{"hello", ErrorCode::malformed},
                {"Rd1", ErrorCode::ambiguous_move},
                {"Rb2", ErrorCode::illegal_move}});
  EXPECT_EQ(code_of([&] { to_san(rooks, {0, 9, Role::none}); }), ErrorCode::illegal_move);
  EXPECT_EQ(code_of([&] { mate::solve(rooks, {.max_moves = 251}); }), ErrorCode::out_of_range);
}

TEST(ErrorCode, TellsWhatIsWrongWithAProblem) {
  expect_codes([](const char* text) { problem::parse_stipulation(text); },
               {{"h==3", ErrorCode::unsupported},
                {"#2.5", ErrorCode::unsupported},
                {"#500", ErrorCode::out_of_range}});
  expect_codes([](const char* text) { problem::parse_twin(text); },
               {{"move a1", ErrorCode::malformed}, {"add white Oa1", ErrorCode::unsupported}});
}

TEST(ErrorCode, TellsWhatIsWrongWithATourOrAWalk) {
  expect_codes([](const char* line) { tour::parse_epd(line); },
               {{"4/4/4/N3 w - - rules land; targets h8;", ErrorCode::invalid_puzzle},
                {"4/4/4/NN2 w - - rules land; targets d4;", ErrorCode::invalid_puzzle},
                {"4/4/4/N3 w - - rules fly; targets d4;", ErrorCode::unsupported},
                {"N30 w - - rules land; targets d1;", ErrorCode::out_of_range}});
  const tour::Puzzle rooks = tour::parse_epd("4/4/4/R2R w - - rules stars; targets d4;");
  expect_codes([&](const char* route) { tour::parse_route(rooks, route); },
               {{"hello", ErrorCode::malformed},
                {"Rb1", ErrorCode::ambiguous_move},
                {"a1b2", ErrorCode::illegal_move}});
  const auto cross = [](const char* row) {
    walk::Grid grid;
    grid.add_row(row);
    walk::solve(grid);
  };
  expect_codes(cross, {{"K?Q", ErrorCode::malformed},
                       {"KPP", ErrorCode::invalid_puzzle},
                       {"KAQ", ErrorCode::invalid_puzzle}});
}

}  // namespace
}  // namespace mansuba::test
