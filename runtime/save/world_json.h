#pragma once

#include "runtime/preview/choice_preview.h"
#include "runtime/save/save.h"

// The shapes that `befall play --json` prints, which scripts rely on.
namespace befall {

void addUnlessEmpty(Json& json, const char* key, Json part);
void addDate(Json& json, const Schema& schema, const Date& date);
[[nodiscard]] Json entityIdsJson(const World& world, const std::vector<Index>& entities);
/// Of the world if `entity` is 0.
[[nodiscard]] Json valuesJson(const World& world, Index entity);
[[nodiscard]] Json entryJson(const World& world, const Entry& entry, Index language);
[[nodiscard]] Json entityJson(const World& world, Index entity);
[[nodiscard]] Json offerJson(const World& world, Serial offer, Index language, bool withPreviews = false);
[[nodiscard]] Json previewJson(const World& world, const ChoicePreview& preview);
[[nodiscard]] Json faultJson(const Fault& fault);
[[nodiscard]] Json droppedJson(const Dropped& dropped);

} // namespace befall
