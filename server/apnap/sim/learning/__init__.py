"""A PettingZoo environment. It needs the extra `learn`."""

try:
    from apnap.sim.learning.environment import MagicEnv, env
except ModuleNotFoundError as error:
    error.add_note("The learning environment needs: pip install 'apnap[learn]'")
    raise

__all__ = ["MagicEnv", "env"]
