"""The sky's radiance by following photons back from the eye: no tables, and every order of scattering."""

import numpy as np

GROUND, TOP, ALBEDO, G = 6360.0, 6460.0, 0.3, 0.8
GAS, OZONE = np.array([5.802, 13.558, 33.1]) * 1e-3, np.array([0.650, 1.881, 0.085]) * 1e-3
DUST_SCATTERING, DUST_EXTINCTION = 3.996e-3, 4.44e-3


def direction(azimuth, elevation):
    azimuth, elevation = np.radians([azimuth, elevation])
    return np.array([np.cos(elevation) * np.sin(azimuth), np.sin(elevation), -np.cos(elevation) * np.cos(azimuth)])


def dot(a, b):
    return (a * b).sum(-1)


def medium(radius, channel):
    """Scattering by gas, scattering by dust, and extinction, per km."""
    height = np.maximum(radius - GROUND, 0)
    gas, dust = GAS[channel] * np.exp(-height / 8), np.exp(-height / 1.2)
    ozone = OZONE[channel] * np.maximum(1 - np.abs(height - 25) / 15, 0)
    return gas, DUST_SCATTERING * dust, gas + DUST_EXTINCTION * dust + ozone


def phases(cosine):
    mie = 3 / (8 * np.pi) * (1 - G * G) * (1 + cosine**2) / ((2 + G * G) * (1 + G * G - 2 * G * cosine) ** 1.5)
    return 3 / (16 * np.pi) * (1 + cosine**2), mie


def walk(place, ray, channel, steps=48):
    """Distances along each ray, the optical depth up to each, and whether it ends on the ground."""
    along, squared = dot(place, ray), dot(place, place)
    to_ground = along**2 - squared + GROUND**2
    grounded = (along < 0) & (to_ground > 0)
    to_top = np.sqrt(np.maximum(along**2 - squared + TOP**2, 0))
    end = np.maximum(np.where(grounded, -np.sqrt(np.abs(to_ground)), to_top) - along, 0)
    km = end[:, None] * np.linspace(0, 1, steps + 1) ** 2
    middle = (km[:, 1:] + km[:, :-1]) / 2
    extinction = medium(np.sqrt(squared[:, None] + middle * (2 * along[:, None] + middle)), channel)[2]
    return km, np.pad(np.cumsum(extinction * np.diff(km), 1), ((0, 0), (1, 0))), grounded


def sunlight(place, sun, channel):
    _, depth, grounded = walk(place, sun, channel)
    return np.exp(-depth[:, -1]) * ~grounded


def radiance(altitude_metres, sun, look, channel, photons=6000, bounces=7):
    """Each ray is made to scatter or to land, and its weight pays for that."""
    random, sun, rows = np.random.default_rng(1), direction(*sun), np.arange(photons)
    place = np.tile([0, GROUND + altitude_metres / 1000, 0], (photons, 1))
    ray, weight, total = np.tile(direction(*look), (photons, 1)), np.ones(photons), 0.0
    for _ in range(bounces):
        km, depth, grounded = walk(place, ray, channel)
        stays = np.where(grounded, 1, -np.expm1(-depth[:, -1]))
        goal = -np.log1p(-stays * (random.permutation(photons) + 0.5) / photons)
        lands = goal > depth[:, -1]
        i = np.clip((depth < goal[:, None]).sum(1), 1, depth.shape[1] - 1)
        share = np.clip((goal - depth[rows, i - 1]) / (depth[rows, i] - depth[rows, i - 1] + 1e-30), 0, 1)
        place = place + ray * (km[rows, i - 1] + share * (km[rows, i] - km[rows, i - 1]))[:, None]
        radius = np.sqrt(dot(place, place))
        up = place / radius[:, None]
        place = up * np.maximum(radius, GROUND + 1e-4)[:, None]
        gas, dust, extinction = medium(radius, channel)
        weight = weight * stays

        # Half of the new rays follow Henyey and Greenstein's lobe, and half go anywhere.
        lobe = (1 + G * G - ((1 - G * G) / (1 - G + 2 * G * random.random(photons))) ** 2) / (2 * G)
        cosine = np.where(random.random(photons) < 0.5, lobe, random.uniform(-1, 1, photons))
        chance = (1 + (1 - G * G) / (1 + G * G - 2 * G * cosine) ** 1.5) / (8 * np.pi)
        anywhere = random.normal(size=(photons, 3))
        side = np.cross(ray, anywhere)
        turned = cosine[:, None] * ray + side * np.sqrt(np.maximum(1 - cosine**2, 0) / dot(side, side))[:, None]
        bounced = up + anywhere / np.sqrt(dot(anywhere, anywhere))[:, None]

        to_sun, onwards = ((gas * a + dust * b) / extinction for a, b in map(phases, (dot(ray, sun), cosine)))
        of_sun = np.where(lands, ALBEDO / np.pi * np.maximum(dot(up, sun), 0), to_sun)
        total += np.mean(weight * of_sun * sunlight(place, sun, channel))
        weight = weight * np.where(lands, ALBEDO, onwards / chance)
        ray = np.where(lands[:, None], bounced / np.sqrt(dot(bounced, bounced))[:, None], turned)
    return total
