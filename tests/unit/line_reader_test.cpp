#include "mansuba/source.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

/// Gives a few bytes at a time, as a pipe may.
class Trickle final : public ByteSource {
 public:
  Trickle(const std::string& text, std::size_t most) : source_(text), most_(most) {}
  std::size_t read(std::span<char> buffer) override {
    return source_.read(buffer.first(std::min(most_, buffer.size())));
  }

 private:
  StringSource source_;
  std::size_t most_;
};

std::vector<std::string> lines_of(const std::string& text, std::size_t chunk = 1 << 20) {
  Trickle source(text, chunk);
  LineReader reader(source);
  reader.preview(2, 2);
  std::vector<std::string> lines;
  while (const auto line = reader.next()) lines.emplace_back(*line);
  return lines;
}

TEST(LineReader, GivesTheSameLinesHoweverTheFileWasSavedOrSplit) {
  const std::vector<std::string> files{
      "ab c\n\né😀\n",
      "ab c\r\n\r\né😀\r\n",
      "ab c\r\ré😀",
      "ab\fc\n\né😀",
      "\uFEFFab\u00A0c\n\u200B\né😀\x1A",
  };
  for (const std::string& file : files) {
    for (const std::size_t chunk : {1, 2, 3, 5, 4096}) {
      EXPECT_THAT(lines_of(file, chunk), ElementsAre("ab c", "", "é😀")) << file << chunk;
    }
  }
}

TEST(LineReader, DropsADosEndMarkWhereverItIs) {
  EXPECT_THAT(lines_of("a\nb\x1A\nc\nd\x1A"), ElementsAre("a", "b", "c", "d"));
}

TEST(LineReader, ReplacesEachByteThatIsNotUtf8) {
  EXPECT_THAT(lines_of("R\xE9ti\n\xC0\x80\né\xC3"),
              ElementsAre("R\uFFFDti", "\uFFFD\uFFFD", "é\uFFFD"));
}

TEST(LineReader, RefusesWhatIsNotText) {
  EXPECT_THAT(error_of([] { lines_of({"fine\nb\0d\n", 9}); }),
              testing::StartsWith("2: this is binary data, not text"));
}

TEST(LineReader, TakesALineAtTheLimitAndNoLonger) {
  const std::string longest(LineReader::max_line_bytes, 'x');
  EXPECT_EQ(lines_of("a\n" + longest).size(), 2U);
  EXPECT_THAT(error_of([&] { lines_of("a\nx" + longest); }), HasSubstr("2: the line is longer"));
}

TEST(Text, QuotesWithoutControlCharactersOrBrokenOnes) {
  EXPECT_EQ(quote("a\x1B[2J\u009Bb"), "'a?[2J?b'");
  EXPECT_EQ(quote(std::string(39, 'x') + "éé"), "'" + std::string(39, 'x') + "...'");
}

}  // namespace
}  // namespace mansuba::test
