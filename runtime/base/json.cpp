#include "runtime/base/json.h"

#include "runtime/base/names.h"

#include <cmath>
#include <unordered_set>

namespace befall {
namespace {

struct Lines {
    int current = 1;
    int ofToken = 1;
};

/// Can tell the line of the last token that the parser read, which its SAX interface does not. A type of our own also
/// keeps the linker from taking a game's copy of the parser, in which JSON_ASSERT may be on.
template <bool countsLines> class TextIterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    TextIterator(std::string_view::iterator at, Lines& lines) : at_(std::to_address(at)), lines_(&lines) {}
    reference operator*() const { return *at_; }
    TextIterator& operator++() {
        if (countsLines && *at_ == '\n')
            ++lines_->current;
        else if (countsLines && *at_ != ' ' && *at_ != '\r' && *at_ != '\t')
            lines_->ofToken = lines_->current;
        ++at_;
        return *this;
    }
    bool operator==(const TextIterator& other) const { return at_ == other.at_; }

private:
    const char* at_;
    Lines* lines_;
};

Notice plainCause(const std::string& what) {
    const auto has = [&](std::string_view part) { return what.find(part) != std::string::npos; };
    if (has("unexpected end of input") || has("attempting to parse an empty"))
        return Notice("The file ends too early: a closing bracket or quote is missing, or the file is empty.");
    if (has("UTF-8")) return Notice("The file is not UTF-8 text. Save it again as UTF-8.");
    if (has("control character") || has("missing closing quote"))
        return Notice("A text has no closing quote, or holds a raw line break or tab (write \\n or \\t).");
    if (has("invalid string")) return Notice("A backslash in a text must be doubled, or begin an escape such as \\n.");
    if (has("overflow")) return Notice("A number is too large.");
    if (has("unexpected '}'; expected string") || has("unexpected ']'; expected '['"))
        return Notice("There is a comma after the last item. Remove it.");
    if (has("invalid literal") || has("invalid number"))
        return Notice("This is not a JSON value. Names and texts need straight double quotes, numbers a decimal point, "
                      "and comments are not allowed.");
    if (has("expected '}'") || has("expected ']'"))
        return Notice("A comma or a closing bracket is missing before this point.");
    if (has("expected ':'")) return Notice("A colon is missing after a field's name.");
    if (has("expected end of input")) return Notice("There is more after the closing bracket.");
    return Notice("A value or a field's name is missing here.");
}

class TreeBuilder final : public nlohmann::json_sax<Json> {
public:
    TreeBuilder(ParsedJson& result, int maxNesting, const Lines& at, LineMap* lines, bool keepsRepeats)
        : result_(result), maxNesting_(maxNesting), at_(at), lines_(lines), keepsRepeats_(keepsRepeats) {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    // The library's own value goes by the C locale, and is wrong where the decimal point takes two bytes.
    bool number_float(number_float_t /*value*/, const string_t& spelling) override {
        const double value = numberFromText(spelling);
        return std::isfinite(value) ? add(value)
                                    : fail("invalid-json", Notice("Broken JSON.") + plainCause("overflow"));
    }
    // A copy is no larger than it must be, and the parser keeps its buffer.
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return add(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return add(Json::array()); }
    bool end_array() override { return end_object(); }

    bool end_object() override {
        Open done = std::move(open_.back());
        open_.pop_back();
        // Members are gathered aside, since an ordered object copies them deeply each time it grows.
        if (done.value.is_object()) {
            done.value.get_ref<Json::object_t&>().reserve(done.members.size());
            for (auto& [name, value] : done.members) appendMember(done.value, std::move(name), std::move(value));
        }
        place(std::move(done.value));
        return true;
    }

    bool key(string_t& name) override {
        if (!keepsRepeats_ && isRepeated(open_.back(), name))
            return fail("duplicate-key", Notice("The field %1 appears twice.", quote(name)));
        open_.back().members.emplace_back(name, nullptr);
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override {
        return fail("invalid-json", Notice("Broken JSON.") + plainCause(error.what()));
    }

private:
    struct Open {
        Json value;
        std::string pointer;
        std::vector<std::pair<std::string, Json>> members = {};
        std::unordered_set<std::string> keys = {};
    };

    /// Most objects are small, and quicker to search than to index.
    static bool isRepeated(Open& object, const std::string& name) {
        constexpr std::size_t mostSearched = 16;
        if (object.members.empty()) object.members.reserve(4);
        if (object.members.size() < mostSearched)
            return std::ranges::any_of(object.members, [&](const auto& member) { return member.first == name; });
        if (object.keys.empty())
            for (const auto& member : object.members) object.keys.insert(member.first);
        return !object.keys.insert(name).second;
    }

    bool add(Json value) {
        std::string pointer;
        if (lines_) {
            if (!open_.empty()) {
                const Open& parent = open_.back();
                pointer = parent.value.is_array() ? childPointer(parent.pointer, parent.value.size())
                                                  : childPointer(parent.pointer, parent.members.back().first);
            }
            (*lines_)[pointer] = at_.ofToken;
        }
        if (!value.is_structured()) {
            place(std::move(value));
            return true;
        }
        if (std::ssize(open_) >= maxNesting_)
            return fail("limit", Notice("The JSON nests deeper than the limit of %1 levels.", maxNesting_));
        open_.push_back({std::move(value), std::move(pointer)});
        return true;
    }

    void place(Json value) {
        if (open_.empty())
            result_.value = std::move(value);
        else if (open_.back().value.is_array())
            open_.back().value.push_back(std::move(value));
        else
            open_.back().members.back().second = std::move(value);
    }

    bool fail(std::string code, Notice message) {
        result_.value = nullptr;
        result_.error = JsonError{at_.ofToken, std::move(code), std::move(message)};
        return false;
    }

    ParsedJson& result_;
    int maxNesting_;
    const Lines& at_;
    LineMap* lines_;
    bool keepsRepeats_;
    std::vector<Open> open_;
};

} // namespace

ParsedJson parseJson(std::string_view text, int maxNesting, LineMap* lines, bool keepsRepeats) {
    ParsedJson result;
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        return {nullptr, JsonError{1, "invalid-json", plainCause("UTF-8")}};
    Lines at;
    // Counting lines is slow, so it is done only if they are wanted, or there is an error to place.
    if (!lines) {
        TreeBuilder quick(result, maxNesting, at, nullptr, keepsRepeats);
        if (Json::sax_parse(TextIterator<false>(text.begin(), at), TextIterator<false>(text.end(), at), &quick))
            return result;
        result = {};
    }
    TreeBuilder builder(result, maxNesting, at, lines, keepsRepeats);
    Json::sax_parse(TextIterator<true>(text.begin(), at), TextIterator<true>(text.end(), at), &builder);
    return result;
}

const Json& member(const Json& json, std::string_view key) {
    static const Json absent;
    if (json.is_object())
        for (const auto& [name, value] : json.get_ref<const Json::object_t&>())
            if (name == key) return value;
    return absent;
}

const Json& listIn(const Json& json, std::string_view key) {
    static const Json empty = Json::array();
    const Json& value = member(json, key);
    return value.is_array() ? value : empty;
}

std::string stringIn(const Json& json, std::string_view key) {
    const Json& value = member(json, key);
    return value.is_string() ? value.get<std::string>() : "";
}

Json& appendMember(Json& object, std::string key, Json value) {
    if (object.is_null()) object = Json::object();
    auto& members = object.get_ref<Json::object_t&>();
    // Its keys are const, so a vector that grew by itself would copy each value whole.
    if (members.size() == members.capacity()) {
        Json::object_t larger;
        larger.reserve(std::max<std::size_t>(1, 2 * members.size()));
        for (auto& [ownKey, ownValue] : members) larger.emplace_back(ownKey, std::move(ownValue));
        members.swap(larger);
    }
    return members.emplace_back(std::move(key), std::move(value)).second;
}

Json jsonNumber(double number) {
    if (number == std::floor(number) && std::abs(number) <= limits::number) return static_cast<std::int64_t>(number);
    return number;
}

std::string childPointer(const std::string& pointer, std::string_view key) {
    std::string child = pointer + '/';
    for (const char c : key) {
        if (c == '~')
            child += "~0";
        else if (c == '/')
            child += "~1";
        else
            child += c;
    }
    return child;
}

std::string childPointer(const std::string& pointer, std::size_t index) {
    return pointer + '/' + std::to_string(index);
}

} // namespace befall
