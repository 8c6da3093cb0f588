#include "cli/decompress.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "mansuba/error.hpp"

namespace mansuba::cli {
namespace {

/// Holds the bytes that have been read and not yet used. On its own it passes them on.
class Buffered : public Unpacked {
 public:
  Buffered(ByteSource& source, std::string start)
      : source_(source), storage_(std::move(start)), pending_(storage_) {}

  std::size_t read(std::span<char> buffer) override {
    if (pending_.empty()) return source_.read(buffer);
    const std::size_t count = pending_.copy(buffer.data(), buffer.size());
    pending_.remove_prefix(count);
    return count;
  }

  bool is_ready() override { return !pending_.empty() || source_.is_ready(); }

 protected:
  [[nodiscard]] std::string_view& held() { return pending_; }

  /// Empty only at the end of the source.
  std::string_view& pending() {
    if (pending_.empty()) {
      storage_.resize(std::size_t{1} << 15);
      pending_ = {storage_.data(), source_.read(storage_)};
    }
    return pending_;
  }

 private:
  ByteSource& source_;
  std::string storage_;
  std::string_view pending_;
};

/// Reads one compressed stream after another, as `cat a.gz b.gz` makes them.
class Archive : public Buffered {
 public:
  using Buffered::Buffered;

  std::size_t read(std::span<char> buffer) final {
    while (true) {
      // What the decoder still holds must come out before more input is waited for.
      std::string_view& input = may_hold_output_ ? held() : pending();
      const bool at_end = input.empty() && !may_hold_output_;
      if (at_end && is_complete_) return 0;
      if (is_complete_) {
        // Tape archivers and some downloads pad a file with zeros.
        input.remove_prefix(std::min(input.find_first_not_of('\0'), input.size()));
        if (input.empty()) continue;
      }
      const Step step = decode(input, buffer);
      is_complete_ = step.ends_stream;
      may_hold_output_ = step.written == buffer.size() && !is_complete_;
      if (step.written > 0) return step.written;
      if (at_end && !is_complete_) throw InputError("the archive is truncated");
    }
  }

  bool is_ready() final { return may_hold_output_ || Buffered::is_ready(); }

 protected:
  struct Step {
    std::size_t written;
    bool ends_stream;
  };

  /// Takes from the front of `input`.
  virtual Step decode(std::string_view& input, std::span<char> output) = 0;

 private:
  bool is_complete_ = false;
  bool may_hold_output_ = false;
};

class Gzip final : public Archive {
 public:
  Gzip(ByteSource& source, std::string start) : Archive(source, std::move(start)) {
    constexpr int with_gzip_header = 16;
    if (inflateInit2(&stream_, MAX_WBITS + with_gzip_header) != Z_OK) throw std::bad_alloc();
  }
  ~Gzip() override { inflateEnd(&stream_); }

 private:
  Step decode(std::string_view& input, std::span<char> output) override {
    stream_.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream_.avail_in = static_cast<uInt>(input.size());
    stream_.next_out = reinterpret_cast<Bytef*>(output.data());
    stream_.avail_out = static_cast<uInt>(output.size());
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
      throw InputError(concat("the gzip archive is damaged: ",
                              stream_.msg != nullptr ? stream_.msg : zError(status)));
    }
    input.remove_prefix(input.size() - stream_.avail_in);
    if (status == Z_STREAM_END) inflateReset(&stream_);
    return {output.size() - stream_.avail_out, status == Z_STREAM_END};
  }

  z_stream stream_{};
};

class Zstd final : public Archive {
 public:
  Zstd(ByteSource& source, std::string start, std::size_t most_window_bytes)
      : Archive(source, std::move(start)), most_window_bytes_(most_window_bytes) {
    if (!stream_) throw std::bad_alloc();
    ZSTD_DCtx_setParameter(stream_.get(), ZSTD_d_windowLogMax,
                           ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
  }

  /// The window takes memory only as it fills, so a short text may declare a huge one.
  [[nodiscard]] std::size_t window_bytes() const override {
    return std::min(ZSTD_sizeof_DStream(stream_.get()), written_);
  }

 private:
  Step decode(std::string_view& input, std::span<char> output) override {
    ZSTD_inBuffer in{input.data(), input.size(), 0};
    ZSTD_outBuffer out{output.data(), output.size(), 0};
    const std::size_t status = ZSTD_decompressStream(stream_.get(), &out, &in);
    if (ZSTD_isError(status) != 0)
      throw InputError(concat("cannot read the zstd archive: ", ZSTD_getErrorName(status)));
    input.remove_prefix(in.pos);
    written_ += out.pos;
    if (window_bytes() > most_window_bytes_) {
      const std::size_t megabytes = ZSTD_sizeof_DStream(stream_.get()) >> 20;
      throw InputError(concat("the zstd archive's window of ", megabytes,
                              " MB does not fit in memory; give --memory ", megabytes + 256));
    }
    return {out.pos, status == 0};
  }

  std::size_t most_window_bytes_;
  std::size_t written_ = 0;
  std::unique_ptr<ZSTD_DStream, decltype(&ZSTD_freeDStream)> stream_{ZSTD_createDStream(),
                                                                     ZSTD_freeDStream};
};

}  // namespace

std::unique_ptr<Unpacked> unpack(ByteSource& source, std::size_t most_window_bytes) {
  std::string start(4, '\0');
  std::size_t size = 0;
  for (std::size_t count = 1; count != 0 && size < start.size(); size += count)
    count = source.read(std::span(start).subspan(size));
  start.resize(size);
  // pzstd, which Lichess uses, starts with a frame to be skipped.
  const bool is_skippable_frame = start.ends_with("\x2A\x4D\x18") && (start[0] & 0xF0) == 0x50;
  if (start == "\x28\xB5\x2F\xFD" || is_skippable_frame)
    return std::make_unique<Zstd>(source, start, most_window_bytes);
  if (start.starts_with("\x1F\x8B")) return std::make_unique<Gzip>(source, start);
  if (start == "PK\x03\x04")
    throw InputError("this is a zip archive or a workbook; unpack it, or save it as CSV");
  if (start == "\3757zX" || (start.starts_with("BZh") && is_digit(start.back())))
    throw InputError("this is an xz or bzip2 archive; unpack it, or pack it with gzip or zstd");
  return std::make_unique<Buffered>(source, start);
}

}  // namespace mansuba::cli
