#include "cli/destinations.hpp"

namespace mansuba::cli {

Destinations::Destinations(const BatchOptions& options, Console& console) : console_(console) {
  if (!options.output_file.empty()) output_.emplace(options.output_file);
  if (!options.svg_file.empty()) picture_.emplace(options.svg_file);
  if (!options.sheet_file.empty())
    sheet_file_.emplace(options.sheet_file).write(report::Sheet::start());
}

void Destinations::print(std::string_view text) {
  if (output_) {
    output_->write(text);
  } else {
    console_.print("", text);
  }
}

void Destinations::write(const Report& report) {
  console_.print(report.messages, "");
  const std::string_view output = report.output;
  std::size_t printed = 0;
  for (const auto& [place, pieces] : report.insertions) {
    print(output.substr(printed, place - printed));
    pieces([this](std::string_view piece) { print(piece); });
    printed = place;
  }
  print(output.substr(printed));
  if (pictures_ == 0 && report.pictures > 0) picture_->write(report.first_picture);
  pictures_ += report.pictures;
  for (const report::Exercise& exercise : report.exercises)
    sheet_file_->write(sheet_.add(exercise));
}

void Destinations::commit() {
  if (output_) output_->commit();
  if (pictures_ > 0) picture_->commit();
  if (picture_ && pictures_ == 0) console_.print("warning: there is no puzzle to draw\n", "");
  if (pictures_ > 1)
    console_.print("warning: --svg drew the first puzzle; --sheet draws them all\n", "");
  if (!sheet_file_) return;
  sheet_file_->write(sheet_.finish());
  sheet_file_->commit();
}

}  // namespace mansuba::cli
