#include "lessons/10_lights_and_shadows/still_life.hpp"

#include <array>
#include <glm/gtc/matrix_transform.hpp>

#include "lessons/10_lights_and_shadows/shapes.hpp"

namespace {

using enum Material;

// clang-format off
const Finish oak       {lambert,     {.025, .011, .005}, {.22, .105, .042}, {0.9, 5.0}};
const Finish plaster   {lambert,     {.062, .112, .126}, {.105, .165, .175}, {3.5, 1.4}};
const Finish linen     {lambert,     {.375, .345, .30},  {.435, .405, .36},   {14, 7}};
const Finish terracotta{lambert,     {.17, .040, .016},  {.42, .17, .08},   {1, 2}};
const Finish glass     {blinn_phong, {.002, .016, .007}, {.012, .06, .02},  {1, 1}, 4.0, 260};
const Finish porcelain {blinn_phong, {.015, .04, .20},   {.06, .16, .42},   {2, 1}, 2.0, 200};
const Finish peel      {blinn_phong, {.62, .10, .004},   {.72, .21, .008},   {3, 2}, 0.25, 40};
const Finish brass     {blinn_phong, {.16, .085, .015},  {.42, .26, .05},   {1, 2}, 1.6, 60};
const Finish leather   {blinn_phong, {.07, .008, .008},  {.2, .03, .02},    {14, 9}, 0.15, 30};
const Finish paper     {lambert,     {.30, .23, .13},    {.75, .66, .48},   {1, 7}};
const Finish wax       {lambert,     {.85, .76, .58}};
const Finish bark      {lambert,     {.06, .03, .012}};

const std::array<Finish, 5> pear_skins{{{unlit,       {.60, .45, .16}},
                                        {normal},
                                        {lambert,     {.13, .24, .015}, {.46, .38, .04}, {1, 1}},
                                        {phong,       {.50, .10, .008}, {.52, .38, .03}, {1, 1}, 0.6, 40},
                                        {blinn_phong, {.24, .008, .010}, {.60, .07, .02}, {1, 1}, 0.6, 40}}};

const std::vector<glm::vec2> jug_outline{
    {.026, .215}, {.036, .252}, {.043, .262}, {.046, .256}, {.037, .232}, {.036, .205}, {.055, .172}, {.080, .135},
    {.086, .098}, {.074, .050}, {.053, .014}, {.050, .004}, {.050, 0}};
const std::vector<glm::vec2> bottle_outline{
    {0, .352}, {.012, .353}, {.0155, .347}, {.0155, .337}, {.013, .331}, {.0135, .305}, {.0155, .262}, {.024, .232},
    {.038, .203}, {.042, .172}, {.042, .11}, {.042, .04}, {.041, .008}, {.034, 0}};
const std::vector<glm::vec2> bowl_outline{
    {0, .016}, {.045, .022}, {.076, .046}, {.088, .066}, {.092, .064}, {.082, .040}, {.058, .017}, {.038, .009},
    {.038, 0}};
const std::vector<glm::vec2> candlestick_outline{
    {0, .132}, {.019, .133}, {.021, .129}, {.013, .122}, {.014, .106}, {.007, .096}, {.013, .086}, {.007, .076},
    {.009, .055}, {.014, .038}, {.009, .026}, {.022, .015}, {.040, .008}, {.043, 0}};
const std::vector<glm::vec2> candle_outline{
    {0, .251}, {.007, .253}, {.0095, .251}, {.010, .244}, {.010, .22}, {.010, .18}, {.010, .13}};
const std::vector<glm::vec2> flame_outline{{0, .024}, {.002, .014}, {.0052, 0}, {.005, -.011}, {0, -.019}};
// clang-format on

constexpr float stage_width = 1.6f, wall_z = -0.38f, table_front_z = 0.22f;

/// It lies nearly flat on the table, and gathers into folds where it hangs over the edge.
glm::vec3 cloth_place(glm::vec2 uv) {
    const glm::vec2 z_and_y =
        along_curve({{.02, 0}, {.13, 0}, {.208, 0}, {.227, -.016}, {.23, -.07}, {.23, -.15}}, uv.y);
    const float hang = glm::smoothstep(0.0f, 0.14f, -z_and_y.y);
    const float fold = 0.5f + 0.5f * std::sin(38.0f * uv.x + 2.2f * std::sin(9.0f * uv.x) + 2.5f * uv.y);
    const float x = -0.27f + 0.6f * uv.x - 0.1f * (z_and_y.x - table_front_z) + 0.05f * hang * (0.5f - uv.x);
    return {x, z_and_y.y + 0.002f + 0.0028f * fold * fold, z_and_y.x + (0.003f + 0.034f * hang) * fold};
}

glm::vec3 edge_place(glm::vec2 uv) {
    const glm::vec2 z_and_y = along_curve({{-.008, 0}, {-.003, -.001}, {0, -.008}, {0, -.03}, {-.001, -.05}}, uv.y);
    return {stage_width * (uv.x - 0.5f), z_and_y.y, table_front_z + z_and_y.x};
}

glm::vec3 pear_position(int pear) {
    return {0.112f * (pear - 2) + 0.03f, 0.002f, pear % 2 == 0 ? 0.125f : 0.11f};
}

}  // namespace

glm::vec3 label_position(int pear) {
    return {pear_position(pear).x, 0.0f, 0.2f};
}

StillLife::StillLife() {
    const auto top = [](glm::vec2 uv) {
        return glm::vec3(stage_width * (uv.x - 0.5f), 0.0f, glm::mix(wall_z, table_front_z - 0.008f, uv.y));
    };
    const std::vector<glm::vec2> handle{{.03, .222}, {.066, .236}, {.102, .216}, {.108, .17}, {.076, .118}};
    shapes["pear"] = {make_pear(20), {96, 64}};
    shapes["stalk"] = {make_stalk(), {8, 8}};
    shapes["jug"] = {make_turned(30, 24, jug_outline), {192, 160}};
    shapes["handle"] = {make_rod(14, handle, 0.0085f), {16, 64}};
    shapes["bottle"] = {make_turned(16, 26, bottle_outline), {96, 192}};
    shapes["bowl"] = {make_turned(28, 12, bowl_outline), {192, 64}};
    shapes["ball"] = {make_ball(20), {96, 48}};
    shapes["candlestick"] = {make_turned(10, 26, candlestick_outline), {32, 96}};
    shapes["candle"] = {make_turned(12, 4, candle_outline), {24, 96}};
    shapes["flame"] = {make_turned(6, 6, flame_outline), {4, 4}};
    shapes["cover"] = {make_block({0.21f, 0.005f, 0.15f}, 0.002f), {288, 112}};
    shapes["pages"] = {make_block({0.2f, 0.026f, 0.14f}, 0.0005f), {288, 56}};
    shapes["cube"] = {make_block(glm::vec3(2.0f), 0.0f), {96, 112}};
    shapes["square"] = {make_square(), {32, 32}};
    shapes["cloth"] = {make_sheet(48, 10, cloth_place), {384, 224}};
    shapes["top"] = {make_sheet(1, 1, top), {896, 256}};
    shapes["edge"] = {make_sheet(1, 4, edge_place), {768, 32}};
    shapes["wall"] = {make_square(), {896, 364}};
}

std::vector<Prop> StillLife::arrange(const Lights& lights) const {
    std::vector<Prop> props;
    const auto add = [&](const std::string& name, const char* shape, const glm::mat4& where, const Finish& finish) {
        props.push_back({name, &shapes.at(shape).mesh, where, finish, shapes.at(shape).mask_size});
    };

    const std::array<float, 5> leans{5, -4, 3, -7, 8};
    for (std::size_t i = 0; i < pear_skins.size(); ++i) {
        const glm::vec3 stretch(1.0f, 1.0f + 0.008f * leans[(i + 2) % 5], 1.0f);
        const glm::mat4 where = placed(pear_position(static_cast<int>(i)), 0.0f, leans[i], stretch);
        add(prop_names[i], "pear", where, pear_skins[i]);
        add(prop_names[i], "stalk", where * placed({}, leans[i] > 0 ? 160.0f : 20.0f), bark);
    }
    add("cloth", "cloth", placed({}), linen);
    add("jug", "jug", placed({-0.135f, 0.0f, -0.09f}), terracotta);
    add("jug", "handle", placed({-0.135f, 0.0f, -0.09f}, 195.0f), terracotta);
    add("bottle", "bottle", placed({0.02f, 0.0f, -0.11f}), glass);

    const glm::mat4 book = placed({0.21f, 0.0f, -0.09f}, -14.0f);
    add("bowl", "bowl", book * placed({0.0f, 0.036f, 0.0f}), porcelain);
    for (const glm::vec3 centre : {glm::vec3(-.034, .094, .02), {.038, .096, .014}, {.002, .125, -.034}}) {
        add("oranges", "ball", book * placed(centre, 0.0f, 0.0f, {0.037f, 0.034f, 0.037f}), peel);
    }
    for (const float y : {0.0335f, 0.0025f}) add("book", "cover", book * placed({0.0f, y, 0.0f}), leather);
    add("book", "pages", book * placed({0.0f, 0.018f, 0.0f}), paper);

    const glm::vec3 flame = lights.flame_position();
    add("candle", "candlestick", placed({flame.x, 0.0f, flame.z}), brass);
    add("candle", "candle", placed({flame.x, 0.0f, flame.z}), wax);
    if (lights.strength(Lights::Only::point, lights.point) > 0.0f) {
        add("candle", "flame", placed(flame), {unlit, {6.0f, 2.6f, 0.7f}});
        props.back().casts = false;  // the light is inside it
    }

    const glm::mat4 panel = lights.world_from_panel();
    const float rim = 0.006f / panel[1].y;
    add("panel", "square", panel, {unlit, lights.panel_colour() + 0.01f});
    add("panel", "cube", panel * placed({0, 0, -0.0045f}, 0.0f, 0.0f, {1.0f + 1.2f * rim, 1.0f + rim, 0.004f}), bark);

    add("table", "top", placed({}), oak);
    add("table", "edge", placed({}), oak);
    props.back().finish.grain_repeats.y = 0.5f;
    const float middle_z = 0.5f * (table_front_z + wall_z), half_depth = 0.5f * (table_front_z - wall_z);
    for (const float side : {-1.0f, 1.0f}) {
        const glm::vec3 middle(0.5f * side * stage_width, -0.025f, middle_z);
        add("table", "square", placed(middle, 90.0f * side, 0.0f, {half_depth, 0.025f, 1.0f}), bark);
    }
    const glm::vec3 flattened(0.5f * stage_width, half_depth, 1.0f);
    const glm::mat4 face_down = glm::rotate(placed({0.0f, -0.05f, middle_z}), glm::radians(90.0f), {1, 0, 0});
    add("table", "square", glm::scale(face_down, flattened), bark);
    add("wall", "wall", placed({0.0f, 0.32f, wall_z}, 0.0f, 0.0f, {0.5f * stage_width, 0.325f, 1.0f}), plaster);

    // Nobody sees the window: it is a screen with four holes, held between the sun and the table.
    const glm::vec3 aim(0.1f, 0.1f, -0.13f);
    const glm::mat4 window = glm::inverse(glm::lookAt(aim + 1.1f * lights.to_sun(), aim, {0.0f, 1.0f, 0.0f}));
    for (const glm::vec4 bar : {glm::vec4(-1.37, 0, 1, 2),
                                {1.41, 0, 1, 2},
                                {0, 1.27, 2, 1},
                                {0, -1.36, 2, 1},
                                {0.028, 0, 0.008, 1},
                                {0, 0.11, 1, 0.008}}) {
        add("window", "square", window * placed({bar.x, bar.y, 0.0f}, 0.0f, 0.0f, {bar.z, bar.w, 1.0f}), bark);
        props.back().seen = false;
    }
    return props;
}
