#include "model/project/file.h"

#include "model/project/canonical.h"
#include "model/project/encoding.h"

namespace befall {
namespace {

std::optional<int> mergeMarkerLine(std::string_view text) {
    const std::size_t at = text.starts_with("<<<<<<< ") ? 0 : text.find("\n<<<<<<< ");
    if (at == std::string_view::npos) return std::nullopt;
    return lineAt(text, at + 1);
}

/// The same for any order of the members.
Hash hashOfTexts(const Json& json) {
    if (json.is_primitive()) return json.is_string() ? hashOf(json.get_ref<const std::string&>()) : 1;
    Hash sum = 0;
    for (const Json& item : json) sum += hashOfTexts(item);
    return mix(sum, 0);
}

} // namespace

FilePtr File::fromBytes(std::string bytes) {
    const auto text = decodeText(bytes);
    ParsedJson parsed = text ? parseJson(*text) : ParsedJson{nullptr, text.error()};
    if (const auto line = text && parsed.error ? mergeMarkerLine(*text) : std::nullopt)
        parsed.error = {*line, "merge-conflict",
                        Notice("The file holds an unfinished merge. Keep one side of each <<<<<<< … >>>>>>> block, and "
                               "remove the markers.")};
    if (!parsed.error && !parsed.value.is_object())
        parsed = {nullptr, JsonError{1, "wrong-type", Notice("The file must hold one object, in braces { }.")}};
    const auto file = std::make_shared<File>();
    file->bytes_ = std::move(bytes);
    file->json_ = std::move(parsed.value);
    file->error = std::move(parsed.error);
    return file;
}

FilePtr File::fromJson(Json json) {
    const auto file = std::make_shared<File>();
    file->isEdited_ = true;
    file->json_ = std::move(json);
    return file;
}

FilePtr File::unreadable(std::string code, Notice message) {
    const auto file = std::make_shared<File>();
    file->error = JsonError{1, std::move(code), std::move(message)};
    return file;
}

FilePtr File::patched(const FilePtr& file, Patch patch) {
    constexpr std::size_t largestPatch = 3000;
    const FilePtr& base = file->base_ ? file->base_ : file;
    if (const Json& strings = member(base->json_, "strings");
        file->error || !(strings.is_object() || strings.is_null()))
        return file;
    std::erase_if(patch, [&](const auto& change) { return change.second == file->entry(change.first); });
    if (patch.empty()) return file;
    patch.insert(file->patch_.begin(), file->patch_.end());
    std::erase_if(patch, [&](const auto& change) { return change.second == base->entry(change.first); });
    if (patch.empty()) return base;
    const auto result = std::make_shared<File>();
    result->base_ = base;
    result->patch_ = std::move(patch);
    return result->patch_.size() > largestPatch ? fromJson(result->assembled()) : result;
}

Json File::assembled() const {
    Json strings = Json::object();
    const Json& before = member(base_->json_, "strings");
    // An ordered object copies its members each time it grows.
    strings.get_ref<Json::object_t&>().reserve(before.size() + patch_.size());
    for (auto old = before.begin(); old != before.end(); ++old)
        if (!patch_.contains(old.key())) appendMember(strings, old.key(), *old);
    for (const auto& [key, value] : patch_)
        if (!value.is_null()) appendMember(strings, key, value);
    Json whole = Json::object();
    for (auto field = base_->json_.begin(); field != base_->json_.end(); ++field)
        if (field.key() != "strings") whole[field.key()] = *field;
    whole["strings"] = std::move(strings);
    return whole;
}

const std::string& File::ownBytes() const {
    if (isEdited_) std::call_once(bytesOnce_, [this] { bytes_ = canonicalText(json_); });
    return bytes_;
}

Hash File::contentHash() const {
    if (contentHash_ == 0) contentHash_ = hashOfTexts(json_);
    return contentHash_;
}

std::string File::bytes() const {
    if (!base_) return ownBytes();
    std::string text = canonicalText(assembled());
    digest_ = hashOf(text);
    return text;
}

const Json& File::json() const {
    if (base_) std::call_once(jsonOnce_, [this] { json_ = assembled(); });
    return json_;
}

Hash File::digest() const {
    if (digest_ == 0) digest_ = base_ ? hashOf(bytes()) : hashOf(ownBytes());
    return digest_;
}

LineMap File::lines() const {
    LineMap lines;
    (void)parseJson(decodeText(bytes()).value_or(""), limits::nesting, &lines);
    return lines;
}

const Json& File::entry(std::string_view key) const {
    static const Json absent;
    if (base_) {
        const auto changed = patch_.find(key);
        return changed == patch_.end() ? base_->entry(key) : changed->second;
    }
    std::call_once(entriesOnce_, [this] {
        const Json& strings = member(json_, "strings");
        entries_ = std::make_unique<decltype(entries_)::element_type>(strings.size());
        for (auto one = strings.begin(); strings.is_object() && one != strings.end(); ++one)
            entries_->emplace(one.key(), &*one);
    });
    const auto found = entries_->find(key);
    return found == entries_->end() ? absent : *found->second;
}

int File::lineOfEntry(std::string_view key) const {
    if (base_) return base_->lineOfEntry(key);
    std::call_once(entryLinesOnce_, [this] {
        entryLines_ = std::make_unique<LineMap>(lines());
        std::erase_if(*entryLines_, [](const auto& line) { return std::ranges::count(line.first, '/') != 2; });
    });
    const auto found = entryLines_->find(childPointer("/strings", key));
    return found == entryLines_->end() ? 1 : found->second;
}

bool haveSameBytes(const FilePtr& one, const FilePtr& other) {
    if (one == other || !one || !other) return one == other;
    if (!one->base_ && !other->base_) {
        // Each keystroke asks this, and writing a long file out takes many times longer than hashing it.
        const bool mayBeUnwritten = one->isEdited_ || other->isEdited_;
        return (!mayBeUnwritten || one->contentHash() == other->contentHash()) && one->ownBytes() == other->ownBytes();
    }
    if (&one->base() == &other->base()) return one->patch_ == other->patch_;
    const auto isKnown = [](const File& file) { return !file.base_ || file.digest_ != 0; };
    return isKnown(*one) && isKnown(*other) && one->digest() == other->digest();
}

} // namespace befall
