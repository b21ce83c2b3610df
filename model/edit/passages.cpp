#include "model/edit/passages.h"

#include "model/edit/creation.h"

namespace befall {
namespace {

std::optional<SourceText> textAt(const Project& project, const Address& address) {
    for (SourceText& source : sourceTextsOf(address.file, project.json(address.file)))
        if (source.pointer == address.pointer) return std::move(source);
    return std::nullopt;
}

/// Makes the text at `from` the only item of a new list at `list`.
void wrap(Project& project, const Compiled& compiled, const Address& from, const Address& list, const char* id) {
    const std::optional<SourceText> before = textAt(project, from);
    const Json words = valueAt(project, from);
    if (from != list) setValue(project, from, nullptr);
    setValue(project, list, Json::array({{{"id", id}, {"text", words.is_null() ? "" : words}}}));
    const std::optional<SourceText> after = textAt(project, list.child(std::size_t{0}).child("text"));
    if (!before || !after) return;
    for (const auto& locale : compiled.locales) {
        const FilePtr file = project.find(locale->path);
        const auto key =
            std::ranges::find_if(before->keys, [&](const std::string& one) { return file->entry(one).is_object(); });
        if (key != before->keys.end())
            project.patch(locale->path, {{after->key(), file->entry(*key)}, {*key, nullptr}});
    }
}

} // namespace

Address addPassage(Project& project, const Compiled& compiled, const Address& field) {
    if (valueAt(project, field).is_string()) wrap(project, compiled, field, field, "first");
    return addNamed(project, compiled, field, {{"id", "passage"}, {"text", ""}}).child("text");
}

Address addWording(Project& project, const Compiled& compiled, const Address& owner) {
    const bool isPassage = valueAt(project, owner).is_object();
    if (!isPassage) wrap(project, compiled, owner, owner, "first");
    const Address passage = isPassage ? owner : owner.child(std::size_t{0});
    const Address list = passage.child("one_of");
    if (valueAt(project, list).empty()) wrap(project, compiled, passage.child("text"), list, "wording");
    return addNamed(project, compiled, list, {{"id", "wording"}, {"text", ""}}).child("text");
}

std::string firstWordsOf(const Json& field) {
    if (field.is_string()) return field.get<std::string>();
    if (!field.is_array() || field.empty()) return {};
    return firstWordsOf(member(field[0], field[0].contains("one_of") ? "one_of" : "text"));
}

} // namespace befall
