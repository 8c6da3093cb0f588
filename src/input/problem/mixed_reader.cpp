// Each question's own formats, and EPD in which every line may be for another question.
#include "input/problem/mixed_reader.hpp"

#include "input/epd_line.hpp"
#include "input/mate/claims.hpp"
#include "notation/tour_epd.hpp"

namespace mansuba::input {

extern const Format<MateTask> json_format, mate_pgn_format, fns_format, csv_format, petrick_format,
    text_format;
extern const Format<ProblemTask> popeye_format, olive_format, typed_problem_format;
extern const Format<TourTask> traveling_queen_format;
extern const Format<WalkTask> jocdesah_format;

namespace {

template <class Task>
const typename Task::Defaults& defaults_for(const MixedTask::Defaults& all) {
  return std::get<const typename Task::Defaults&>(
      std::tie(all.mate, all.problem, all.tour, all.walk));
}

template <class Task, const Format<Task>& Source>
Reader<MixedTask> open_one_kind(LineReader& lines, const Preview& preview,
                                const MixedTask::Defaults& defaults) {
  return [next = Source.open(lines, preview,
                             defaults_for<Task>(defaults))]() -> std::optional<Record<MixedTask>> {
    std::optional<Record<Task>> record = next();
    if (!record) return std::nullopt;
    return Record<MixedTask>{
        std::move(record->origin), [parse = std::move(record->parse)](Origin& origin) {
          std::optional<Task> task = parse(origin);
          return task ? std::optional(MixedTask{std::make_unique<Task>(std::move(*task))})
                      : std::nullopt;
        }};
  };
}

template <class Task, const Format<Task>& Source>
Format<MixedTask> one_kind(std::string_view name = Source.name) {
  return {name, Source.evidence, open_one_kind<Task, Source>, Source.is_collection};
}

template <class Task>
MixedTask read_line_as(const std::string& text, const MixedTask::Defaults& defaults,
                       Origin& origin) {
  StringSource source(text);
  LineReader lines(source);
  const std::optional<Record<Task>> record =
      open_reader<Task>(lines, "epd", defaults_for<Task>(defaults))();
  std::optional<Task> task = record ? record->parse(origin) : std::nullopt;
  if (!task) throw InputError("the line holds no puzzle");
  return {std::make_unique<Task>(std::move(*task))};
}

MixedTask read_mixed_line(const std::string& text, const MixedTask::Defaults& defaults,
                          Origin& origin) {
  Origin as_mate = origin;
  const EpdLine line(text, origin);
  origin.warnings.clear();
  for (const notation::Operation& operation : line.operations) {
    if (notation::is_tour_opcode(operation.opcode))
      return read_line_as<TourTask>(text, defaults, origin);
    if (is_one_of(operation.opcode, "twins duplex halfduplex"))
      return read_line_as<ProblemTask>(text, defaults, origin);
  }
  try {
    MixedTask task = read_line_as<MateTask>(text, defaults, as_mate);
    origin = std::move(as_mate);
    return task;
  } catch (const NotDirectMate&) {
    return read_line_as<ProblemTask>(text, defaults, origin);
  }
}

Reader<MixedTask> open_mixed_epd(LineReader& lines, const Preview& /*preview*/,
                                 const MixedTask::Defaults& defaults) {
  return [&lines, &defaults]() -> std::optional<Record<MixedTask>> {
    std::optional<std::string> text = next_epd_text(lines);
    if (!text) return std::nullopt;
    return Record<MixedTask>{{.line = lines.line()},
                             [&defaults, line = std::move(*text)](Origin& origin) {
                               return read_mixed_line(line, defaults, origin);
                             }};
  };
}

/// A board and then operations, or nothing but boards. Other positions come with captions.
Evidence shows_mixed_epd(const Preview& preview) {
  const auto starts_with_board = [](std::string_view line) {
    return !is_comment(line) && contains(take_word(line), '/');
  };
  const Evidence first =
      first_line_where(preview, [](const std::string& line) { return !is_comment(line); });
  if (!first || !starts_with_board(preview[*first])) return std::nullopt;
  const bool has_only_boards = std::all_of(
      preview.begin(), preview.end(),
      [&](const std::string& line) { return is_comment(line) || starts_with_board(line); });
  return has_only_boards || contains(preview[*first], ';') ? first : std::nullopt;
}

/// JocDeSah starts with two numbers, and the other contest problems with one.
Evidence shows_two_numbers(const Preview& preview) {
  const std::string start = concat(preview.front(), ' ', preview.size() > 1 ? preview[1] : "");
  const auto words = split_words(start);
  return words.size() > 1 && all_digits(words[0]) && all_digits(words[1]) ? Evidence(0)
                                                                          : std::nullopt;
}

}  // namespace

template <>
std::span<const Format<MixedTask>* const> formats() {
  static const std::array known{
      one_kind<ProblemTask, popeye_format>(),
      one_kind<ProblemTask, olive_format>(),
      one_kind<MateTask, json_format>(),
      one_kind<MateTask, mate_pgn_format>(),
      one_kind<MateTask, fns_format>(),
      one_kind<MateTask, csv_format>(),
      one_kind<MateTask, petrick_format>(),
      Format<MixedTask>{"jocdesah", shows_two_numbers, open_one_kind<WalkTask, jocdesah_format>,
                        false},
      Format<MixedTask>{"epd", shows_mixed_epd, open_mixed_epd},
      one_kind<MateTask, text_format>(),
      one_kind<ProblemTask, typed_problem_format>("problems"),
      one_kind<TourTask, traveling_queen_format>(),
  };
  static const auto all = [] {
    std::array<const Format<MixedTask>*, known.size()> addresses{};
    for (std::size_t i = 0; i < known.size(); ++i) addresses[i] = &known[i];
    return addresses;
  }();
  return all;
}

}  // namespace mansuba::input
