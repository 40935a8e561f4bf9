#include "panel/panel.h"

#include <SDL.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>
#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <string>

extern "C" {
#include "cli/report.h"
#include "render/assets.h"
}

struct panel {
    ImGuiTextFilter search;
    gait_settings *style = nullptr; /* the values that changes are marked against */
    bool only_changed = false, shown = false;
    float width = 0;
};

namespace
{

constexpr float WIDTH = 380, FONT_SIZE = 15, PLOT_HEIGHT = 44, NAME_COLUMN = 150;
/* A shorter window has room only for the settings, so the plots start folded. */
constexpr float ROOMY_HEIGHT = 480;
constexpr int LAYER_COUNT = 32;
const ImVec4 CHANGED_COLOR(0.96F, 0.70F, 0.21F, 1), FAULT_COLOR(1, 0.48F, 0.42F, 1), GOOD_COLOR(0.55F, 0.88F, 0.6F, 1);

/* Other kinds of event may be sent from other threads. */
int watch_event(void *context, SDL_Event *event)
{
    bool is_release = event->type == SDL_KEYUP || event->type == SDL_MOUSEBUTTONUP;
    bool is_input = event->type >= SDL_KEYDOWN && event->type <= SDL_MOUSEWHEEL;
    if (event->type == SDL_WINDOWEVENT || is_release || (is_input && static_cast<panel *>(context)->shown))
        ImGui_ImplSDL2_ProcessEvent(event);
    return 0;
}

void set_look(float pixel_scale)
{
    ImGuiIO &io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    ImFontConfig font;
    font.FontDataOwnedByAtlas = false;
    io.Fonts->AddFontFromMemoryTTF(const_cast<unsigned char *>(asset_font), static_cast<int>(asset_font_size),
                                   FONT_SIZE * pixel_scale, &font);
    io.FontGlobalScale = 1 / pixel_scale;
    ImGuiStyle &style = ImGui::GetStyle();
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
    style.WindowBorderSize = 0;
    style.Colors[ImGuiCol_WindowBg] = ImVec4(0.08F, 0.11F, 0.16F, 1);
    style.Colors[ImGuiCol_PlotLines] = CHANGED_COLOR;
}

void show_wrapped(const ImVec4 &color, const char *text)
{
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextWrapped("%s", text);
    ImGui::PopStyleColor();
}

void show_style_and_save(panel_model &model)
{
    const char *current = gait_settings_style(model.settings);
    model.save |= ImGui::Button("Save");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(100);
    if (ImGui::BeginCombo("##style", current)) {
        for (uint32_t i = 0; gait_style_name(i); i++) {
            if (ImGui::Selectable(gait_style_name(i), gait_style_name(i) == current)) model.style = gait_style_name(i);
            if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", gait_style_help(i));
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    const char *slash = model.file ? std::strrchr(model.file, '/') : nullptr;
    ImGui::TextDisabled("%s", slash ? slash + 1 : model.file ? model.file : "saves to a new file");
}

void show_time(panel_model &model)
{
    if (ImGui::Button(model.paused ? "Play###pause" : "Pause###pause", ImVec2(52, 0))) model.paused = !model.paused;
    ImGui::SameLine();
    if (ImGui::Button("Step")) model.paused = model.step = true;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderFloat("##time", &model.time_scale, 0.02F, 1, "time x %.2f",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
}

void show_debug_toggles(panel_model &model)
{
    static const struct {
        const char *name;
        unsigned part;
    } toggles[] = {{"body", GAIT_DEBUG_CAPSULE},
                   {"contacts", GAIT_DEBUG_CONTACTS},
                   {"ground", GAIT_DEBUG_GROUND},
                   {"trail", GAIT_DEBUG_TRAIL},
                   {"camera", GAIT_DEBUG_CAMERA_RAY}};
    for (const auto &toggle : toggles) {
        if (&toggle != toggles) ImGui::SameLine();
        ImGui::CheckboxFlags(toggle.name, &model.debug_parts, toggle.part);
    }
}

void show_plot(const char *name, const char *unit, const float *samples, bool from_zero)
{
    /* Or noise in the last digit would fill the plot. */
    const float least_span = 1;
    auto [lowest, highest] = std::minmax_element(samples, samples + HISTORY_SAMPLES);
    float low = from_zero ? 0 : *lowest, span = std::max(*highest - low, least_span);
    ImGui::Text("%s %.2f %s", name, samples[HISTORY_SAMPLES - 1], unit);
    ImGui::SameLine(NAME_COLUMN);
    ImGui::TextDisabled("%.2f to %.2f in the last %d s", *lowest, *highest, HISTORY_SAMPLES / HISTORY_RATE);
    ImGui::PushID(name);
    ImGui::PlotLines("##plot", samples, HISTORY_SAMPLES, 0, nullptr, low - span / 20, low + span * 21 / 20,
                     ImVec2(ImGui::GetContentRegionAvail().x, PLOT_HEIGHT));
    ImGui::PopID();
}

std::string number_format(const gait_setting_info &info)
{
    /* The format also sets what a drag is rounded to. */
    double span = info.slider_high - info.slider_low;
    std::string format = span > 50 ? "%.1f " : span > 1 ? "%.2f " : "%.3f ";
    for (const char *letter = info.unit; *letter; letter++) format.append(*letter == '%' ? 2 : 1, *letter);
    return format;
}

bool edit_number(const gait_setting_info &info, double &value)
{
    auto number = static_cast<float>(value);
    bool edited = ImGui::SliderFloat("##value", &number, static_cast<float>(info.slider_low),
                                     static_cast<float>(info.slider_high), number_format(info).c_str());
    /* A typed value may pass the slider's ends, but not the setting's. */
    value = std::clamp<double>(number, info.low, info.high);
    return edited;
}

bool edit_mask(double &value)
{
    auto mask = static_cast<unsigned>(value);
    char preview[16];
    (void)std::snprintf(preview, sizeof preview, "0x%X", mask);
    if (!ImGui::BeginCombo("##value", mask == UINT32_MAX ? "all" : mask == 0 ? "none" : preview)) return false;
    bool edited = ImGui::CheckboxFlags("all", &mask, UINT32_MAX);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        edited |= ImGui::CheckboxFlags(("layer " + std::to_string(layer)).c_str(), &mask, 1U << layer);
    ImGui::EndCombo();
    value = mask;
    return edited;
}

bool edit_value(const gait_setting_info &info, double &value)
{
    if (info.type == GAIT_TYPE_NUMBER) return edit_number(info, value);
    if (info.type == GAIT_TYPE_MASK) return edit_mask(value);
    int whole = static_cast<int>(value);
    bool flag = whole != 0, edited = false;
    if (info.type == GAIT_TYPE_FLAG) edited = ImGui::Checkbox("##value", &flag);
    if (info.type == GAIT_TYPE_MODE)
        edited = ImGui::Combo("##value", &whole, info.modes, static_cast<int>(info.mode_count));
    if (info.type == GAIT_TYPE_WHOLE)
        edited = ImGui::SliderInt("##value", &whole, static_cast<int>(info.low), static_cast<int>(info.high), "%d",
                                  ImGuiSliderFlags_AlwaysClamp);
    value = info.type == GAIT_TYPE_FLAG ? static_cast<int>(flag) : whole;
    return edited;
}

void show_help(const gait_setting_info &info, double original)
{
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(WIDTH);
    ImGui::TextColored(CHANGED_COLOR, "%s", info.name);
    ImGui::TextUnformatted(info.help);
    if (info.type == GAIT_TYPE_NUMBER || info.type == GAIT_TYPE_WHOLE)
        ImGui::TextDisabled("The style has %g. Ctrl+click to type from %g to %g.", original, info.low, info.high);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

double value_of(const gait_settings *settings, const gait_setting_info &info)
{
    double value = 0;
    gait_settings_get_id(settings, info.id, &value, nullptr);
    return value;
}

void show_setting(gait_settings *settings, const gait_setting_info &info, double original, const char *label)
{
    double value = value_of(settings, info);
    bool changed = value != original;
    ImGui::PushID(static_cast<int>(info.id));
    ImGui::BeginGroup();
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(changed ? CHANGED_COLOR : ImGui::GetStyleColorVec4(ImGuiCol_Text), "%s", label);
    ImGui::SameLine(std::max(NAME_COLUMN, ImGui::CalcTextSize(label).x + ImGui::GetStyle().ItemSpacing.x));
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeightWithSpacing() - ImGui::GetStyle().ItemSpacing.x / 2);
    if (edit_value(info, value)) gait_settings_set_id(settings, info.id, value, nullptr);
    ImGui::EndGroup();
    if (ImGui::IsItemHovered() && !ImGui::IsAnyItemActive()) show_help(info, original);
    if (changed) {
        ImGui::SameLine();
        if (ImGui::ArrowButton("##reset", ImGuiDir_Left)) gait_settings_set_id(settings, info.id, original, nullptr);
        if (ImGui::IsItemHovered()) ImGui::SetTooltip("Back to the style's value");
    }
    ImGui::PopID();
}

/* A search lists full names, with no groups to unfold. */
void show_settings(panel &p, gait_settings *settings)
{
    bool narrowed = p.search.IsActive() || p.only_changed, unfolded = false;
    std::string group;
    gait_setting_info info = gait_setting_info_empty();
    for (uint32_t i = 0; gait_setting_at(i, &info, nullptr); i++) {
        const char *dot = std::strchr(info.name, '.');
        if (!narrowed && group != std::string(info.name, dot)) {
            group.assign(info.name, dot);
            unfolded = ImGui::CollapsingHeader(group.c_str(), group == "move" ? ImGuiTreeNodeFlags_DefaultOpen : 0);
        }
        double original = value_of(p.style, info);
        bool wanted = p.search.PassFilter((std::string(info.name) + " " + info.help).c_str()) &&
                      (!p.only_changed || value_of(settings, info) != original);
        if (narrowed ? wanted : unfolded) show_setting(settings, info, original, narrowed ? info.name : dot + 1);
    }
}

void show_search(panel &p)
{
    ImGui::SetNextItemWidth(-110);
    if (ImGui::InputTextWithHint("##search", "search", p.search.InputBuf, sizeof p.search.InputBuf)) p.search.Build();
    ImGui::SameLine();
    ImGui::Checkbox("changed", &p.only_changed);
}

/* Beneath the settings, so that a slider does not move under the cursor when these appear. */
void show_notes(const panel_model &model, const char *fault)
{
    if (fault) show_wrapped(FAULT_COLOR, fault);
    if (*model.note) show_wrapped(model.note_is_fault ? FAULT_COLOR : GOOD_COLOR, model.note);
}

float note_height(const char *note)
{
    if (!note || !*note) return 0;
    return ImGui::CalcTextSize(note, nullptr, false, ImGui::GetContentRegionAvail().x).y +
           ImGui::GetStyle().ItemSpacing.y;
}

void show_window(panel &p, panel_model &model)
{
    ImVec2 screen = ImGui::GetIO().DisplaySize;
    p.width = std::min(WIDTH, screen.x);
    ImGui::SetNextWindowPos(ImVec2(screen.x - p.width, 0));
    ImGui::SetNextWindowSize(ImVec2(p.width, screen.y));
    ImGui::Begin("Tuning", nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize);
    show_style_and_save(model);
    show_time(model);
    show_debug_toggles(model);
    if (ImGui::CollapsingHeader("plots", screen.y >= ROOMY_HEIGHT ? ImGuiTreeNodeFlags_DefaultOpen : 0)) {
        show_plot("speed", "m/s", model.past->speed, true);
        show_plot("height", "m", model.past->height, false);
    }
    show_search(p);
    gait_error check;
    const char *fault = gait_settings_check(model.settings, &check) ? model.file_fault : check.message;
    ImGui::BeginChild("settings", ImVec2(0, -note_height(fault) - note_height(model.note)));
    gait_settings_set_style(p.style, gait_settings_style(model.settings), nullptr);
    show_settings(p, model.settings);
    ImGui::EndChild();
    show_notes(model, fault);
    ImGui::End();
}

} // namespace

panel *panel_create(gait_error *error)
{
    SDL_Window *window = SDL_GL_GetCurrentWindow();
    int pixels = 0, points = 0;
    SDL_GL_GetDrawableSize(window, &pixels, nullptr);
    SDL_GetWindowSize(window, &points, nullptr);
    ImGui::CreateContext();
    set_look(std::max(1.0F, static_cast<float>(pixels) / static_cast<float>(std::max(points, 1))));
    ImGui_ImplSDL2_InitForOpenGL(window, SDL_GL_GetCurrentContext());
    if (!ImGui_ImplOpenGL3_Init("#version 330 core")) {
        ImGui_ImplSDL2_Shutdown();
        ImGui::DestroyContext();
        cli_error(error, GAIT_ERROR_FILE, "Dear ImGui cannot find OpenGL");
        return nullptr;
    }
    auto *p = new panel;
    SDL_AddEventWatch(watch_event, p);
    p->style = gait_settings_create(nullptr, nullptr, error);
    if (p->style) return p;
    panel_destroy(p);
    return nullptr;
}

void panel_destroy(panel *p)
{
    if (!p) return;
    SDL_DelEventWatch(watch_event, p);
    gait_settings_destroy(p->style);
    delete p;
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void panel_draw(panel *p, panel_model *model)
{
    p->shown = model->open;
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGui::NewFrame();
    if (p->shown) show_window(*p, *model);
    ImGui::Render();
    if (p->shown) ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    /* Only while typing, or an input method may take the keys that walk. */
    bool typing = panel_has_keys(p);
    if (typing != (SDL_IsTextInputActive() == SDL_TRUE)) typing ? SDL_StartTextInput() : SDL_StopTextInput();
}

bool panel_has_mouse(const panel *p)
{
    /* ImGui's own answer is a frame old, and the cursor may have come and clicked since. */
    int x = 0;
    SDL_GetMouseState(&x, nullptr);
    const ImGuiIO &io = ImGui::GetIO();
    return p->shown && (io.WantCaptureMouse || static_cast<float>(x) >= io.DisplaySize.x - p->width);
}

bool panel_has_keys(const panel *p)
{
    return p->shown && ImGui::GetIO().WantTextInput;
}
