#pragma once

namespace befall::cli {

/// While it lasts, a Windows console reads and shows UTF-8, and files and pipes get the same bytes as elsewhere.
class Utf8Console {
public:
    Utf8Console();
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;
    ~Utf8Console();

private:
    [[maybe_unused]] unsigned inputBefore_ = 0;
    [[maybe_unused]] unsigned outputBefore_ = 0;
};

/// Whether someone types the input and reads the output.
[[nodiscard]] bool isAttended();

} // namespace befall::cli
